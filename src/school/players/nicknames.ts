import { pick, type Random } from '../../engine/random.js';
import type { Language } from '../../lib/i18n/language.js';

// The Spanish adjectives are the same in both genders, so any goes with any animal.
const WORDS: Record<Language, { animals: string[]; traits: string[] }> = {
  en: {
    animals: 'Otter Panda Falcon Koala Tiger Dolphin Lynx Penguin Gecko Owl Puma Zebra Toucan Robin Badger Fox'.split(
      ' ',
    ),
    traits: 'Brave Clever Jolly Swift Kind Bold Sunny Lucky Mighty Calm Bright Cosmic Nimble Merry'.split(' '),
  },
  es: {
    animals:
      'Nutria Panda Halcón Koala Tigre Delfín Lince Ardilla Cóndor Búho Puma Cebra Tucán Jaguar Erizo Águila'.split(
        ' ',
      ),
    traits: 'Valiente Veloz Alegre Genial Amable Audaz Feliz Ágil Sagaz Brillante Estelar Leal Tenaz Noble'.split(' '),
  },
};

export function suggestNickname(language: Language, random: Random): string {
  const animal = pick(WORDS[language].animals, random);
  const trait = pick(WORDS[language].traits, random);
  return language === 'es' ? `${animal} ${trait}` : `${trait} ${animal}`;
}
