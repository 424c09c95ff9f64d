//! Reading and writing boards, through the public interface.

mod examples;
mod limits;
mod properties;
mod writers;
