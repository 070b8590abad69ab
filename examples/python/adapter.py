"""geocert certify -- python3 adapter.py"""

import json
import sys

from extractor import TABLE, extract

for line in sys.stdin:
    request = json.loads(line)
    if request["op"] == "hello":
        reply = {"protocol": 1, "name": "python-example", "ops": ["extract", "cell"]}
    elif request["op"] == "extract":
        # float() also reads "NaN", "Infinity" and "-Infinity".
        values = [float(value) for value in request["values"]]
        positions, indices = extract(request["size"], values, request["iso"])
        reply = {"positions": positions, "indices": indices}
    elif request["op"] == "cell":
        reply = {"triangles": TABLE[request["case"]]}
    else:
        reply = {"unsupported": request["op"]}
    print(json.dumps(reply), flush=True)
