import { expose } from "comlink";
import { startEngine } from "../src/engine/engine.ts";

expose(startEngine());
