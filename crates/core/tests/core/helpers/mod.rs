pub mod lightup;
pub mod puzzler;
