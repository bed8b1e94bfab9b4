//! A program that uses `ninefold-core` and `ninefold-solve` as release 0.1.0 had them. It must go
//! on compiling, and go on getting the same results. Add to it, but don't change what is here.

mod games;
mod jobs;
mod links;
mod outside;
mod recorded;
mod signatures;
mod text;
mod values;
mod verify;
