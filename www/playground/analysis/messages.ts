// The messages that only the analysis uses, which load with its chunk.

import compare from "../../../locales/en/compare.ftl?raw";
import diagnosis from "../../../locales/en/diagnosis.ftl?raw";
import judge from "../../../locales/en/judge.ftl?raw";
import log from "../../../locales/en/log.ftl?raw";
import compareFr from "../../../locales/fr/compare.ftl?raw";
import diagnosisFr from "../../../locales/fr/diagnosis.ftl?raw";
import judgeFr from "../../../locales/fr/judge.ftl?raw";
import logFr from "../../../locales/fr/log.ftl?raw";
import { addMessages } from "../../site/i18n";

for (const en of [compare, diagnosis, judge, log]) addMessages({ en });
for (const fr of [compareFr, diagnosisFr, judgeFr, logFr]) addMessages({ fr });
