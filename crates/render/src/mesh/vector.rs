//! Points and directions in space.

pub type Vector = [f32; 3];

pub fn plus(one: Vector, other: Vector) -> Vector {
    [0, 1, 2].map(|axis| one[axis] + other[axis])
}

pub fn minus(one: Vector, other: Vector) -> Vector {
    [0, 1, 2].map(|axis| one[axis] - other[axis])
}

pub fn times(vector: Vector, factor: f32) -> Vector {
    vector.map(|along| along * factor)
}

pub fn dot(one: Vector, other: Vector) -> f32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

pub fn cross([x, y, z]: Vector, [u, v, w]: Vector) -> Vector {
    [y * w - z * v, z * u - x * w, x * v - y * u]
}

pub fn length(vector: Vector) -> f32 {
    dot(vector, vector).sqrt()
}

/// The direction of a vector, if it has one.
pub fn unit(vector: Vector) -> Option<Vector> {
    let square = dot(vector, vector);
    square.is_normal().then(|| times(vector, 1.0 / square.sqrt()))
}
