/**
 * Each strategy for someone who has never programmed; docs/fills.md has the detail. They are read in the order of a
 * ranking, so none may lean on another.
 */
export const IDEAS: Record<string, { motto: string; sentence: string }> = {
  flood: {
    motto: "Pour, fill, wipe up",
    sentence:
      "Pour invisible paint from the Qix until it has spread everywhere it can. Then sweep the whole field, " +
      "filling what stayed dry and wiping up the rest.",
  },
  palette: {
    motto: "Pour, and never wipe",
    sentence:
      "Pour invisible paint from the Qix and fill what stays dry. Nothing needs wiping up, because wet and dry " +
      "look the same on screen and swap meanings next time.",
  },
  probe: {
    motto: "Search one side",
    sentence: "Guess a side and explore it. If the Qix turns up there, fill the other side; if not, fill this one.",
  },
  smaller: {
    motto: "Take the smaller side",
    sentence: "Measure both sides and fill the smaller. It hardly looks for the Qix, so sometimes it buries it.",
  },
  polygon: {
    motto: "Work from the corners",
    sentence:
      "Never look at the picture. Keep a list of the wall’s corners, count the walls between the Qix and the edge " +
      "to learn its side, and paint the other in big rectangles.",
  },
  parity: {
    motto: "Scan the whole field",
    sentence: "Mark the wall round the Qix, then scan the field in columns, flipping between outside and inside at each mark.",
  },
  "parity-bounded": {
    motto: "Scan only a box",
    sentence:
      "Mark the wall round the side without the Qix, then scan just the box that holds it, flipping between " +
      "outside and inside at each mark.",
  },
  quadtree: {
    motto: "Search in squares",
    sentence: "Keep the field as big squares, split only where a line crosses them, and explore square by square.",
  },
  trace: {
    motto: "Follow the wall",
    sentence:
      "Walk round one side with a hand on the wall, noting whether the walk encloses the Qix. Then pour colour " +
      "into the side that does not.",
  },
  alternate: {
    motto: "Search both sides in turn",
    sentence:
      "Explore a little of one side, then a little of the other, going twice as far each time. Stop when a side " +
      "runs out or the Qix turns up, and fill the side without it.",
  },
};
