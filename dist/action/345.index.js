"use strict";exports.id=345;exports.ids=[345];exports.modules={7345:(function(s,t,n){n.d(t,{p:function(){return i},tuneForManyFiles:function(){return r}});var o=n(8877);var e=n.n(o);function r(){e().setFlagsFromString(
"--semi-space-growth-factor=16 --no-incremental-marking");e().setFlagsFromString("--max-inlined-bytecode-size-cumulative=200 --no-turbo-loop-peeling")}function i(){e().setFlagsFromString("--heap-growi\
ng-percent=30")}})};;
