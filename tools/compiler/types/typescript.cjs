// To import TypeScript itself, Node would first search its 9 MB for the names of its exports.
const ts = require('typescript');
module.exports = ts;
