"""Runs a case that water.bench.js wrote in landlab, and prints its CPU time and depths."""
import json
import sys
import time

import numpy as np
from landlab import RasterModelGrid
from landlab.components import OverlandFlow

case = json.load(open(sys.argv[1]))
rows, columns, size = (case["grid"][key] for key in ("rows", "columns", "cellSize"))
start = time.process_time()

# landlab keeps a ring of boundary nodes around the cells.
grid = RasterModelGrid((rows + 2, columns + 2), xy_spacing=size)
ground = np.pad(np.reshape(case["ground"], (rows, columns)), 1, mode="edge")
grid.add_field("topographic__elevation", ground.ravel(), at="node")
depth = grid.add_zeros("surface_water__depth", at="node")
grid.set_closed_boundaries_at_grid_edges(True, True, True, True)
flow = OverlandFlow(grid, mannings_n=case["roughness"], alpha=0.5, theta=0.9, steep_slopes=True)

(inflow,) = case["inflows"]
nodes = [(cell // columns + 1) * (columns + 2) + cell % columns + 1 for cell in inflow["cells"]]
minutes, rates = np.transpose(inflow["flow"])
seconds = 0.0
while seconds < case["seconds"]:
    step = min(flow.calc_time_step(), 5.0, case["seconds"] - seconds)
    rate = np.interp((seconds + step / 2) / 60, minutes, rates)
    depth[nodes] += rate * step / len(nodes) / size**2
    flow.overland_flow(dt=step)
    seconds += step

inner = depth.reshape(rows + 2, columns + 2)[1:-1, 1:-1]
print(json.dumps({"seconds": time.process_time() - start, "depth": inner.ravel().tolist()}))
