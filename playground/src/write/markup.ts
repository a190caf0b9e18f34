// Puts the screen's own parts into the page. It is imported before all that looks for them.

import "./write.css";

import { part } from "../dom.js";
import markup from "./screen.html?raw";

part("title-bar").insertAdjacentHTML("afterend", markup);
