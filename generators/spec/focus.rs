//! What one variant of a family asks for. The rest of its input is drawn as in `uniform`.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Focus {
    Uniform,
    Values(Scale),
    /// The size at this place among the sizes is at its least, or a third of the others.
    Thin(usize),
    Oblong(usize),
    List(Pattern),
    /// The first list has this pattern, and each later one is made from the one before it.
    Matching(Pattern),
    Graph(Shape, Labels),
    /// With the likeliest wall, or with another value as the wall.
    Grid(Walls, bool),
    Slope(Slope),
    Basin(Basin),
    /// A winding corridor, with the values at these places among the grid's as floor and wall.
    Corridor(usize, usize),
    /// An H-tree, with the first counted value or the second at its root.
    Forks(usize),
    Pairs(Links),
    Successors(Course),
    Cells(Placement),
    Ranges(Spans),
    Kinds(Kinds),
    Cases(Cases),
}

/// Where in its range a value falls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Scale {
    /// Within this distance of the value nearest to zero.
    Near(i128),
    Full,
    /// Every number of digits is as likely.
    Magnitudes,
    /// Within this distance of the upper bound.
    Top(i128),
    Bottom,
    Bounds,
    /// The largest number of this kind, and no other.
    Largest(NumberKind),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NumberKind {
    Prime,
    PrimeSquare,
    PowerOfTwo,
    ManyDivisors,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pattern {
    Equal,
    Sorted,
    Reversed,
    OrganPipe,
    Valley,
    TwoValues,
    Halves,
    Alternating,
    Periodic,
    Fibonacci,
    ThueMorse,
    OwnPrefixes,
    OutlierLast,
    OutlierAnywhere,
    GccCollisions,
    OldGccCollisions,
    PythonCollisions,
    GccSumCollisions,
    MiddlePivot,
    MedianOfThree,
    Palindrome,
    NearPalindrome,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shape {
    Random,
    Path,
    Star,
    Broom,
    Caterpillar,
    Binary,
    Deep,
    Sparse,
    Dense,
    Halves,
    Islands,
    Lattice,
    Chain,
    /// A path whose edges come in order and ever heavier, with the new vertex first or second.
    Growing {
        new_first: bool,
    },
    /// A path, with few of whatever else there is.
    LonePath,
    Diamonds,
    Parallel,
    /// Every weight is the one nearest to zero.
    Weightless,
    Ties,
    StaleEntries,
    Requeueing,
    Ladder,
    Ring,
    /// Two long paths from the source, with every other edge between their far ends.
    Fork,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Labels {
    InOrder,
    Reversed,
    Shuffled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Walls {
    Open,
    Snake,
    Spiral,
    Staircase,
    Labyrinth,
    Blocks,
    Chequer,
}

/// The way that the numbers of a grid fall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slope {
    ToLastCorner,
    ToFirstCorner,
    ToMiddle,
    Winding,
}

/// A grid's largest number round its edge, and what lies inside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Basin {
    Bowl,
    /// The bowl, upside down.
    Plateau,
    /// A corridor of the least number, with one way out.
    Drain(Walls),
}

/// How rows that name two things join them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Links {
    RisingChain,
    FallingChain,
    FromFirst,
    ToLast,
}

/// Where a list of successors leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Course {
    RisingChain,
    FallingChain,
    Ring,
    TailAndRing,
    /// Rings of 2, 3, 5, ... things, which take the longest to all come round together.
    PrimeRings,
}

/// Where the counted cells of a grid go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Placement {
    Adjacent,
    Far,
    WalledIn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spans {
    Whole,
    Long,
    Single,
    Nested,
    Touching,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kinds {
    Only(usize),
    /// Rows of this kind on whole ranges with the largest values, and then a few of any.
    Piled(usize),
    /// All of one kind, then all of the next.
    InOrder,
    Backwards,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cases {
    OneLarge,
    Most,
    SeveralLarge,
    LargeThenSmall,
    SmallThenLarge,
}
