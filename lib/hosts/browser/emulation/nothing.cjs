// Stands in for Node's modules in the bundles. It is CommonJS, so that any name can be imported from it.
module.exports = {};
