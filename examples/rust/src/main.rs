//! cargo build --release && geocert certify -- target/release/adapter
mod extractor;

use serde_json::{from_value, json, Value};
use std::error::Error;

/// "NaN", "Infinity" and "-Infinity" come as strings.
fn number(value: &Value) -> f32 {
    match value {
        Value::String(name) => name.parse().expect("a number's name"),
        _ => value.as_f64().expect("a number") as f32,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let mut request: Value = serde_json::from_str(&line?)?;
        let reply = if request["op"] == "hello" {
            json!({"protocol": 1, "name": "rust-example", "ops": ["extract"]})
        } else if request["op"] == "extract" {
            let size = from_value(request["size"].take())?;
            let values = request["values"].as_array().ok_or("no values")?;
            let values: Vec<f32> = values.iter().map(number).collect();
            let mesh = extractor::extract(size, &values, number(&request["iso"]));
            json!({"positions": mesh.points.concat(), "indices": mesh.indices})
        } else {
            json!({"unsupported": request["op"]})
        };
        println!("{}", serde_json::to_string(&reply)?); // Rust flushes at each newline.
    }
    Ok(())
}
