/** A reply that gives no single valid action. The message is a sentence for the model to correct itself by. */
export class UnusableReply extends Error {
  override readonly name = "UnusableReply";
}

export class TruncatedReply extends UnusableReply {
  constructor() {
    super("It was cut off at the token limit.");
  }
}

export class GuessedCoordinates extends UnusableReply {
  constructor() {
    super("You cannot see the screen, so coordinates are guesses. Give the id of a listed element.");
  }
}
