// The worker that works out the odds, so that they never hold a click up.
import { startOdds } from "./kernel.js";

const ready = startOdds().then((python) => python.runPython("from szilank.session.jobs.odds import advance; lambda job: advance(job.to_bytes())"));

onmessage = async ({ data }) => {
  try {
    const advance = await ready, figures = advance(data);
    postMessage(figures.toJs());
    figures.destroy();
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
