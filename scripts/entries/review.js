// The job comes first, for the reason given in coach.js.
import '../../dist/review/job.js';
import '../../dist/standalone/review.js';
