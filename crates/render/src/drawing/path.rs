//! Outlines.

type Point = [f32; 2];

/// Lines and curves; one path may hold many separate outlines.
#[derive(Clone, Debug, Default)]
pub struct Path(pub(super) Vec<Segment>);

#[derive(Clone, Copy, Debug)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    Quad([Point; 2]),
    Cubic([Point; 3]),
    Close,
}

impl Path {
    /// A path with nothing in it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Straight lines through the points.
    pub fn line(points: impl IntoIterator<Item = Point>) -> Self {
        let segment =
            |(index, point)| if index == 0 { Segment::Move(point) } else { Segment::Line(point) };
        Self(points.into_iter().enumerate().map(segment).collect())
    }

    /// A closed outline through the corners.
    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        Self::line(corners).close()
    }

    /// A rectangle from its top left corner.
    pub fn rectangle([x, y]: Point, [width, height]: Point) -> Self {
        Self::polygon([[x, y], [x + width, y], [x + width, y + height], [x, y + height]])
    }

    /// A circle.
    pub fn circle(centre: Point, radius: f32) -> Self {
        /// The handle length at which a cubic curve best follows a quarter of the unit circle.
        const HANDLE: f32 = 0.552_284_8;
        let quarter = |path: Self, [x, y]: Point| {
            path.cubic_to(
                [x - y * HANDLE, y + x * HANDLE],
                [x * HANDLE - y, y * HANDLE + x],
                [-y, x],
            )
        };
        let starts = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
        starts
            .into_iter()
            .fold(Self::new().move_to(starts[0]), quarter)
            .close()
            .placed(centre, radius)
    }

    /// Begins another outline.
    #[must_use]
    pub fn move_to(self, point: Point) -> Self {
        self.then(Segment::Move(point))
    }

    /// Goes straight on to a point.
    #[must_use]
    pub fn line_to(self, point: Point) -> Self {
        self.then(Segment::Line(point))
    }

    /// Curves to a point, pulled toward one handle.
    #[must_use]
    pub fn quad_to(self, handle: Point, point: Point) -> Self {
        self.then(Segment::Quad([handle, point]))
    }

    /// Curves to a point, pulled toward two handles.
    #[must_use]
    pub fn cubic_to(self, first: Point, second: Point, point: Point) -> Self {
        self.then(Segment::Cubic([first, second, point]))
    }

    /// Returns to where the outline began.
    #[must_use]
    pub fn close(self) -> Self {
        self.then(Segment::Close)
    }

    /// Adds the outlines of another path.
    pub fn add(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// A copy, scaled about 0, 0 and then moved there to `origin`: an icon put in its place.
    #[must_use]
    pub fn placed(&self, origin: Point, scale: f32) -> Self {
        let place = |[x, y]: Point| [origin[0] + x * scale, origin[1] + y * scale];
        let segments = self.0.iter().map(|&segment| match segment {
            Segment::Move(point) => Segment::Move(place(point)),
            Segment::Line(point) => Segment::Line(place(point)),
            Segment::Quad(points) => Segment::Quad(points.map(place)),
            Segment::Cubic(points) => Segment::Cubic(points.map(place)),
            Segment::Close => Segment::Close,
        });
        Self(segments.collect())
    }

    fn then(mut self, segment: Segment) -> Self {
        self.0.push(segment);
        self
    }
}

impl Segment {
    /// The points that it is drawn through or toward.
    pub(super) fn points(&self) -> &[[f32; 2]] {
        match self {
            Self::Move(point) | Self::Line(point) => std::slice::from_ref(point),
            Self::Quad(points) => points,
            Self::Cubic(points) => points,
            Self::Close => &[],
        }
    }
}
