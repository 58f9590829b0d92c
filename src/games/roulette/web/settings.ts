import { choiceSetting, numberSetting, type Setting } from '../../../school/settings/setting.js';
import type { Settings } from '../../../school/settings/settings.js';
import { messages } from '../rules/messages.js';
import type { OddsName } from '../rules/spots.js';
import type { TableRules } from '../rules/state.js';

const SEATS: Setting<number> = numberSetting('roulette-seats', messages.say('seatsSetting'), 8, 1, 40);
const BANK: Setting<number> = numberSetting('roulette-bank', messages.say('bankSetting'), 100_000, 200, 1_000_000_000);
const MONEY: Setting<number> = numberSetting('roulette-money', messages.say('moneySetting'), 10_000, 2, 1_000_000);
const COUNTDOWN: Setting<number> = numberSetting('roulette-countdown', messages.say('countdownSetting'), 0, 0, 300);
const ODDS: Setting<OddsName> = choiceSetting('roulette-odds', messages.say('oddsSetting'), 'house', [
  { value: 'house', label: messages.say('houseOdds') },
  { value: 'real', label: messages.say('realOdds') },
]);

export const TABLE_SETTINGS: Setting[] = [SEATS, BANK, MONEY, ODDS, COUNTDOWN];

export function tableRules(settings: Settings): TableRules {
  return {
    seats: settings.get(SEATS),
    bank: settings.get(BANK),
    mostMoney: settings.get(MONEY),
    odds: settings.get(ODDS),
    countdownSeconds: settings.get(COUNTDOWN),
  };
}
