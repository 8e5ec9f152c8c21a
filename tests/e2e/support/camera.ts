/** Gives a phone a camera that sees these pictures in turn. */
export const showToCamera = ({ page }, pictures) =>
  page.evaluate(async (sources) => {
    const images = sources.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    const canvas = Object.assign(document.createElement("canvas"), { width: 720, height: 720 });
    let shown = 0;
    setInterval(() => canvas.getContext("2d").drawImage(images[shown++ % images.length], 0, 0, 720, 720), 300);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  }, pictures);
