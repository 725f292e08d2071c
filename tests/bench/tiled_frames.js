// A Tiled extension. It opens a map, times repaints of its view, and writes the milliseconds to a file.
/* global tiled, Qt, TextFile, job */

function report(figures) {
  const file = new TextFile(job.out, TextFile.WriteOnly);
  file.write(figures.join(" "));
  file.commit();
  tiled.trigger("Quit");
}

function timeRepaints(view, map) {
  const figures = [];
  for (const { zoom, pan, frames } of job.views) {
    const scale = zoom || 1920 / (map.width * map.tileWidth);
    // Date.now() counts whole milliseconds, so the frames are timed together.
    let spent = 0;
    for (let frame = 0; frame < frames; frame++) {
      view.scale = scale * (frame % 2 ? 1 : 1.0001);
      view.centerOn((map.width * map.tileWidth) / 2 + (frame * pan) / scale, (map.height * map.tileHeight) / 2);
      const start = Date.now();
      view.repaint();
      spent += Date.now() - start;
    }
    figures.push(spent / frames);
  }
  report(figures);
}

Qt.callLater(() => {
  const map = tiled.open(job.map);
  const view = tiled.mapEditor.currentMapView;
  if (job.views.length > 0) {
    view.minimumWidth = view.maximumWidth = 1920;
    view.minimumHeight = view.maximumHeight = 1080;
  }
  // The window takes some turns of the event loop to appear and to be laid out.
  let turns = job.views.length > 0 ? 200 : 0;
  const whenShown = () => {
    if (!view.visible || turns-- > 0) return Qt.callLater(whenShown);
    view.repaint();
    return job.views.length > 0 ? timeRepaints(view, map) : report([Date.now()]);
  };
  Qt.callLater(whenShown);
});
