"use strict";exports.id=252;exports.ids=[252];exports.modules={8173:(function(K,T,t){t.d(T,{u:function(){return r}});var M=t(8161);var c=t.n(M);var P=t(6760);var d=t.n(P);var m=t(968);var O=t(3589);var f=t(1650);var v=t(
8902);var h=t(8655);const R="notes 1";const A=32;const I=90*24*60*60*1e3;const C="project";const W=384;const j=o=>(0,O.o)(R+o,A);const i=o=>(0,O.o)(o,A);function n(){const{XDG_CACHE_HOME:o,LOCALAPPDATA:_}=process.
env;const u=[o,_].find(s=>s&&d().isAbsolute(s));return d().join(u??d().join((0,f.CD)(c().homedir)??c().tmpdir(),".cache"),"cmake-rig/notes")}function e(o){return d().join(n(),i(`${o}
${(0,f.cu)(o)}`))}function a(o){return Date.now()-((0,f.L4)(o)??Date.now())>I}function E(){for(const o of f.aq.list(n())){const _=d().join(n(),o);const u=f.aq.read(d().join(_,C));if(a(_)||u&&e(u)!==_)
(0,h.v$)(_)}}class r{root;inCache=(0,m.RZ)(()=>e(this.root));folder=(0,m.RZ)(()=>{const _=(0,v.q)(this.root);return _?d().join(_,"cmake-rig-notes"):this.inCache()});constructor(_){this.root=_}read(_){
const u=f.aq.exists(this.folder())?this.folder():this.inCache();const s=d().join(u,i(_));const l=f.aq.canOpen(s)&&f.aq.read(s)||"";const L=l.slice(A);return l.startsWith(j(L))?JSON.parse(L):[]}write(_,u){
const s=this.folder();const l={[C]:this.root};for(const[D,U]of _){const B=JSON.stringify(U);l[i(D)]=j(B)+B}const L=new Set(u.filter(D=>!_.has(D)).map(i));for(const D of f.aq.list(s)){if(!L.has(D))(0,h.
nM)(d().join(s,D))}(0,f.CD)(()=>{const D=s===this.inCache()&&!f.aq.exists(s);(0,h.hV)(s,l,W);if(D)E()})}}}),9252:(function(K,T,t){t.d(T,{R:function(){return C},takeNotes:function(){return j}});var M=t(
6760);var c=t.n(M);var P=t(7975);var d=t.n(P);var m=t(968);var O=t(1650);var f=t(9053);var v=t(8173);var h=t(2336);var R=t(2968);const A=8;function I({file:i},n){const e=n.flatMap(a=>(0,h.yS)(a)??[]);
return e.map(a=>(0,f.jf)((0,f.jf)(M.posix.dirname(i),a),R.lh))}function C({configFile:i},n,e){const a=i===void 0||(0,O.dr)(i)?[]:[i];return(0,m.Am)([n.file,n.outputFile,...a,...I(n,e)])}function W(i,{
source:n,output:e},a){const E={};for(const r of I(n,n.items))E[r]="";for(const r of C(i,n,[])){const o=a.get(r)??(r===n.outputFile?e.before:void 0);E[r]=o??(0,f.OU)(i.tree,r)}return E}async function j(i,{
written:n,remaining:e},a){const{project:E}=i;const r=new v.u(E.root);const o=new Map(n.map(s=>[s.path,s.after]));const _=new Set(e.map(({pair:s})=>s));const u=new Map;for(const s of i.pairs()){const{file:l,
outputFile:L}=s.source;const[D,U]=[W(E,s,o),r.read(l)];const B=o.has(l)||o.has(L);if(!B&&(0,P.isDeepStrictEqual)(D,U[0]?.files))continue;const y=o.has(l)?l:L;const F=(0,O.L4)(c().join(E.root,y))??0;const S=!_.
has(s);const p={files:D,isSettled:S,commit:await a.head(),written:{file:y,time:F}};u.set(l,[p,...S?[]:U].slice(0,A))}if(u.size>0)r.write(u,i.sources())}}),3589:(function(K,T,t){t.d(T,{o:function(){return P}});
var M=t(7598);var c=t.n(M);function P(d,m){return(0,M.createHash)("sha256").update(d).digest("hex").slice(0,m)}}),8655:(function(K,T,t){t.d(T,{DW:function(){return R},QD:function(){return j},WZ:function(){
return i},hV:function(){return I},nM:function(){return W},v$:function(){return C},zd:function(){return A}});var M=t(3024);var c=t.n(M);var P=t(8161);var d=t.n(P);var m=t(6760);var O=t.n(m);var f=t(3589);
var v=t(1650);function h(){return[process.env.RUNNER_TEMP].find(n=>n&&c().existsSync(n))??d().tmpdir()}function R(){return c().mkdtempSync(O().join(h(),"cmake-rig-"))}function A(n){const e=process.getuid?.();
const a=(0,f.o)(JSON.stringify([e,n]),16);const E=O().join(h(),`cmake-rig-${a}`);const r=R();I(r,n);(0,v.CD)(()=>{c().renameSync(r,E)});const o=c().lstatSync(E,{throwIfNoEntry:false});const _=o?.isDirectory()&&
(e===void 0||o.uid===e);if(!_||Object.entries(n).some(([u,s])=>v.aq.read(O().join(E,u))!==s)){return r}C(r);return E}function I(n,e,a=420){c().mkdirSync(n,{recursive:true});for(const[E,r]of Object.entries(
e)){c().writeFileSync(O().join(n,E),r,{mode:a})}}function C(n){c().rmSync(n,{recursive:true,force:true})}function W(n){(0,v.CD)(()=>{c().unlinkSync(n)})}function j(n,e){c().mkdirSync(n,{recursive:true});
return c().mkdtempSync(O().join(n,e))}function i(n,e){c().appendFileSync(n,e)}})};;
