//! What users made with a released version. No test rewrites the files in this folder: a new
//! format gets a file of its own, and a digest changes only where a wrong result is corrected.

mod digests;
mod stored;
