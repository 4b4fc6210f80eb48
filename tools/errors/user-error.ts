/** A failure that the user can mend. Its message names the cause and the mend, and is all they see. */
export class UserError extends Error {}
