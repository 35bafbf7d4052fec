#pragma once

#include <string_view>

namespace qixlab::report {

// Nothing widens the page: a table that is too wide for a phone scrolls in its own box, whose edge is shaded
// while there is more.
inline constexpr std::string_view kPageStyle = R"(
* { box-sizing: border-box; }
body { margin: 0 auto; padding: min(24px, 3vw); max-width: 1480px; background: var(--background);
       color: var(--bright); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { margin: 0 0 8px; font-size: min(30px, 7vw); } h2 { margin: 36px 0 8px; font-size: 20px; }
h3, h4 { margin: 18px 0 4px; font-size: 16px; } h4 { font-size: 14px; } .card > h3, .panel > h3 { margin-top: 0; }
p { margin: 6px 0; white-space: pre-line; } a { color: var(--link); text-decoration: none; }
a:hover, a:focus { text-decoration: underline; }
.note, figcaption, th, dt { color: var(--muted); } .note, figcaption { font-size: 13px; }
.good { color: #78d068; } .bad { color: var(--alarm); } .unsure { color: #f0a03c; }
dl { display: grid; gap: 4px 16px; grid-template-columns: fit-content(30%) minmax(0, 1fr); } dd { margin: 0; }
dd .note { margin: 0; }
.scroll { background: linear-gradient(var(--background) 0 0) right / 24px 100% no-repeat local,
                      linear-gradient(90deg, transparent, var(--rule)) right / 24px 100% no-repeat; }
.scroll, pre { overflow-x: auto; } pre { padding: 12px; background: var(--well); border-radius: 6px; }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 3px min(8px, 1.5vw); text-align: left; border-bottom: 1px solid var(--well); }
th { font-weight: 500; vertical-align: bottom; } td { white-space: nowrap; vertical-align: top; }
.r { text-align: right; } .long { white-space: normal; min-width: 12em; }
.code { width: 100%; font: 12.5px/1.35 ui-monospace, monospace; } .code th, .code td { padding: 0 8px; border: 0; }
.code td:first-child { color: var(--muted); } .c { width: 100%; white-space: pre; }
.bar { display: flex; width: 200px; height: 13px; margin-top: 4px; }
.key { display: inline-block; margin-left: 8px; } .key i { display: inline-block; width: 11px; height: 11px; }
summary { margin: 8px 0; cursor: pointer; font-weight: 600; } details details { margin-left: 12px; }
.columns { display: grid; gap: 8px; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); max-width: 1100px; }
.columns:has(table) { display: flex; flex-wrap: wrap; gap: 12px; max-width: none; }
.columns > .table { flex: auto; min-width: 0; padding: 8px; background: var(--background); border-radius: 6px; }
.columns table { width: 100%; } .columns h4 { margin: 0 8px; }
.cards { display: grid; gap: 14px; grid-template-columns: repeat(auto-fill, minmax(min(360px, 100%), 1fr)); }
.card, .panel { padding: 12px; background: var(--well); border-radius: 6px; min-width: 0; }
.panel { display: none; scroll-margin-top: 280px; } .panel:target { display: block; }
tr:target, .card:target, .cards:target > .card { outline: 2px solid var(--link); outline-offset: -2px; }
.cards, .card { scroll-margin-top: 48px; } tr { scroll-margin-top: 40vh; }
.picker a { display: inline-block; min-width: 2.4em; margin: 2px 0; padding: 3px 0; border-radius: 6px;
            background: var(--well); text-align: center; }
figure { margin: 0; min-width: 0; } img { display: block; width: 100%; max-width: 540px; } canvas { max-width: 100%; }
@media (min-resolution: 2dppx) { img { image-rendering: pixelated; } }
.chart { margin-bottom: 6px; }
.chart > svg { display: block; width: 100%; margin: 20px 0 18px; } .chart svg { overflow: visible; }
.chart text { fill: var(--muted); font-size: 11px; } .chart circle { opacity: .8; }
.chart line { stroke: var(--rule); } .chart .limit { stroke: var(--alarm); stroke-dasharray: 5 3; }
.chart polyline { fill: none; vector-effect: non-scaling-stroke; } .flag { fill: var(--alarm); stroke: var(--alarm); }
.chart a rect { fill: var(--bright); opacity: 0; } .chart a:hover rect, .chart a:focus rect { opacity: .5; }
@media (min-width: 1100px) { .chart rect { shape-rendering: crispEdges; } }
)";

}  // namespace qixlab::report
