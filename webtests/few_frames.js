// A test skips time with `advance`, and drawing every frame meanwhile would treble its cost.
window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 150);
