import type { Topic } from "../../reference.ts";

export const CAMPAIGN_TOPICS: Topic[] = [];
