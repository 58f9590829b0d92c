/** These limits keep one game from holding up the server. The command line has none of them. */
export const LIMITS = {
  /** The largest cube for people and bots. */
  cubeSize: 10,
  /** The longest game between scripts. */
  scriptedShots: 10_000,
  /** The longest game that can be downloaded. Two people never fire more than 2,000 shots. */
  downloadShots: 2500,
  /** The form for two scripts, with both command files. */
  scriptFormBytes: 1_000_000,
};
