//! Stands in for your code: a small Marching Cubes that fans each loop from its centre.
use std::array::from_fn;
use std::collections::{BTreeMap, HashMap};

#[derive(Default)]
pub struct Mesh {
    pub points: Vec<[f32; 3]>,
    pub indices: Vec<usize>,
}

/// Corner i is at (i & 1, i >> 1 & 1, i >> 2). Faces run counter-clockwise, seen from outside.
const FACES: [[usize; 4]; 6] = [
    [0, 4, 6, 2],
    [1, 3, 7, 5],
    [0, 1, 5, 4],
    [2, 6, 7, 3],
    [0, 2, 3, 1],
    [4, 5, 7, 6],
];

pub fn extract(size: [usize; 3], values: &[f32], iso: f32) -> Mesh {
    let strides = [1, size[0], size[0] * size[1]];
    let place = |sample: usize, k: usize| sample / strides[k] % size[k];
    let crossing = |low: usize, high: usize| {
        let t = (iso - values[low]) / (values[high] - values[low]);
        from_fn(|k| place(low, k) as f32 + t * (place(high, k) as f32 - place(low, k) as f32))
    };
    let mut mesh = Mesh::default();
    let mut vertices = HashMap::new();

    for cell in (0..values.len()).filter(|&i| (0..3).all(|k| place(i, k) + 1 < size[k])) {
        let mut links = BTreeMap::new();
        for face in FACES {
            let corner =
                |i: usize| (0..3).fold(cell, |s, k| s + (face[i % 4] >> k & 1) * strides[k]);
            let inside = |i: usize| values[corner(i)] < iso;
            let mut vertex = |low: usize, high: usize| {
                *vertices.entry((low, high)).or_insert_with(|| {
                    mesh.points.push(crossing(low, high));
                    mesh.points.len() - 1
                })
            };
            for i in (0..4).filter(|&i| !inside(i) && inside(i + 1)) {
                let last = (i + 1..).find(|&j| !inside(j + 1)).unwrap();
                let from = vertex(corner(i + 1), corner(i));
                links.insert(from, vertex(corner(last), corner(last + 1)));
            }
        }
        fan_loops(links, &mut mesh);
    }
    mesh
}

/// Follows the links between a cell's vertices round each loop.
fn fan_loops(mut links: BTreeMap<usize, usize>, mesh: &mut Mesh) {
    while let Some(mut from) = links.keys().next().copied() {
        let mut ring = Vec::new();
        while let Some(to) = links.remove(&from) {
            mesh.indices.extend([mesh.points.len(), from, to]);
            ring.push(mesh.points[from]);
            from = to;
        }
        let mean = |k: usize| ring.iter().map(|point| point[k]).sum::<f32>() / ring.len() as f32;
        mesh.points.push(from_fn(mean));
    }
}
