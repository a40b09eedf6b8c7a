"use strict";exports.id=252;exports.ids=[252];exports.modules={8173:(function(K,h,t){t.d(h,{u:function(){return l}});var O=t(8161);var C=t.n(O);var u=t(6760);var i=t.n(u);var P=t(968);var A=t(3589);var c=t(1650);var v=t(
8902);var T=t(8655);const U="notes 1";const m=32;const R=90*24*60*60*1e3;const L="project";const B=384;const I=o=>(0,A.o)(U+o,m);const _=o=>(0,A.o)(o,m);function s(){const{XDG_CACHE_HOME:o,LOCALAPPDATA:e}=process.
env;const a=[o,e].find(n=>n&&i().isAbsolute(n));return i().join(a??i().join((0,c.CD)(C().homedir)??C().tmpdir(),".cache"),"cmake-rig/notes")}function d(o){return i().join(s(),_(`${o}
${(0,c.cu)(o)}`))}function E(o){return Date.now()-((0,c.L4)(o)??Date.now())>R}function M(){for(const o of c.aq.list(s())){const e=i().join(s(),o);const a=c.aq.read(i().join(e,L));if(E(e)||a&&d(a)!==e)
(0,T.v$)(e)}}class l{root;inCache=(0,P.RZ)(()=>d(this.root));folder=(0,P.RZ)(()=>{const e=(0,v.qb)(this.root);return e?i().join(e,"cmake-rig-notes"):this.inCache()});constructor(e){this.root=e}read(e){
const a=c.aq.exists(this.folder())?this.folder():this.inCache();const n=i().join(a,_(e));const f=c.aq.canOpen(n)&&c.aq.read(n)||"";const D=f.slice(m);return f.startsWith(I(D))?JSON.parse(D):[]}write(e,a){
const n=this.folder();const f={[L]:this.root};for(const[r,j]of e){const W=JSON.stringify(j);f[_(r)]=I(W)+W}const D=new Set(a.filter(r=>!e.has(r)).map(_));for(const r of c.aq.list(n)){if(!D.has(r))(0,T.
nM)(i().join(n,r))}(0,c.CD)(()=>{const r=n===this.inCache()&&!c.aq.exists(n);(0,T.hV)(n,f,B);if(r)M()})}}}),9252:(function(K,h,t){t.d(h,{R:function(){return L},takeNotes:function(){return I}});var O=t(
6760);var C=t.n(O);var u=t(7975);var i=t.n(u);var P=t(968);var A=t(1650);var c=t(9053);var v=t(8173);var T=t(2336);var U=t(2968);const m=8;function R({file:_},s){const d=s.flatMap(E=>(0,T.yS)(E)??[]);
return d.map(E=>(0,c.jf)((0,c.jf)(O.posix.dirname(_),E),U.lh))}function L({configFile:_},s,d){const E=_===void 0||(0,A.dr)(_)?[]:[_];return(0,P.Am)([s.file,s.outputFile,...E,...R(s,d)])}function B(_,{
source:s,output:d},E){const M={[s.file]:s.text,[s.outputFile]:d.before};const l={};for(const o of R(s,s.items))l[o]="";for(const o of L(_,s,[])){l[o]=E.get(o)??M[o]??(0,c.OU)(_.tree,o)}return l}async function I(_,{
written:s,remaining:d},E){const{project:M}=_;const l=new v.u(M.root);const o=new Map(s.map(n=>[n.path,n.after]));const e=new Set(d.map(({pair:n})=>n));const a=new Map;for(const n of _.pairs()){const{file:f,
outputFile:D}=n.source;const[r,j]=[B(M,n,o),l.read(f)];const W=o.has(f)||o.has(D);if(!W&&(0,u.isDeepStrictEqual)(r,j[0]?.files))continue;const p=o.has(f)?f:D;const y=(0,A.L4)(C().join(M.root,p))??0;const x=!e.
has(n);const S={files:r,isSettled:x,commit:await E.head(),written:{file:p,time:y}};a.set(f,[S,...x?[]:j].slice(0,m))}if(a.size>0)l.write(a,_.sources())}}),3589:(function(K,h,t){t.d(h,{o:function(){return u}});
var O=t(7598);var C=t.n(O);function u(i,P){return(0,O.createHash)("sha256").update(i).digest("hex").slice(0,P)}})};;
