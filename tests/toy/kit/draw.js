globalThis.drawStep = (view) => [view.html("p", {}, view.state.sum)];
