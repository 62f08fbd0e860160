// Package promises has only tests. They hold what a release promises for good, and the shape of the code.
package promises
