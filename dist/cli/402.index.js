"use strict";exports.id=402;exports.ids=[402];exports.modules={4402:(function(B,d,t){t.r(d);t.d(d,{regenerate:function(){return f}});var m=t(6760);var D=t.n(m);var a=t(4206);var O=t(8399);var P=t(8850);var h=t(8760);
async function C(n,s,o){if(!s["only-new-if-staged"]||!(0,P.Cs)((0,a.z6)(o)))return false;return(await Promise.all([t.e(260),t.e(857)]).then(t.bind(t,4857))).hasStagedChanges(n.root)}async function f(n,s,o,M){
const l=new O.B(n);const r=await(0,a.sb)(n,l);if(await C(n,s,r)){const i={"only-new":true,"only-new-if-staged":false};return f({...n,settings:{...n.settings,...i}},{...s,...i},o,M)}const e=o?await(0,a.
cM)(r,l):(0,a.z6)(r);if(M&&s.format==="text"){const i=o?e.written.map(E=>E.path):e.stale;for(const E of i){process.stdout.write(`modified/new: ${D().join(n.root,E)}
`)}}const u=await(0,h.Y_)(e,s);return u||Number(s["fail-on-write"]&&e.written.length>0)}})};;
