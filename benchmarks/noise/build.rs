//! Sends the calls that make FastNoise2's nodes through `avx2.rs`.

fn main() {
    println!("cargo::rustc-link-arg=-Wl,--wrap=fnNewFromMetadata");
}
