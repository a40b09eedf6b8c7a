"use strict";exports.id=252;exports.ids=[252];exports.modules={8173:(function(p,W,t){t.d(W,{u:function(){return f}});var C=t(8161);var m=t.n(C);var A=t(6760);var l=t.n(A);var T=t(968);var D=t(3589);var c=t(1650);var v=t(
8902);var P=t(8655);const U="notes 1";const u=32;const L=90*24*60*60*1e3;const h="project";const B=384;const j=o=>(0,D.o)(U+o,u);const e=o=>(0,D.o)(o,u);function _(){const{XDG_CACHE_HOME:o,LOCALAPPDATA:n}=process.
env;const i=[o,n].find(s=>s&&l().isAbsolute(s));return l().join(i??l().join((0,c.CD)(m().homedir)??m().tmpdir(),".cache"),"cmake-rig/notes")}function d(o){return l().join(_(),e(`${o}
${(0,c.cu)(o)}`))}function a(o){return Date.now()-((0,c.L4)(o)??Date.now())>L}function O(){for(const o of c.aq.list(_())){const n=l().join(_(),o);const i=c.aq.read(l().join(n,h));if(a(n)||i&&d(i)!==n)
(0,P.v$)(n)}}class f{root;inCache=(0,T.RZ)(()=>d(this.root));folder=(0,T.RZ)(()=>{const n=(0,v.q)(this.root);return n?l().join(n,"cmake-rig-notes"):this.inCache()});constructor(n){this.root=n}read(n){
const i=c.aq.exists(this.folder())?this.folder():this.inCache();const s=l().join(i,e(n));const E=c.aq.canOpen(s)&&c.aq.read(s)||"";const M=E.slice(u);return E.startsWith(j(M))?JSON.parse(M):[]}write(n,i){
const s=this.folder();const E={[h]:this.root};for(const[r,I]of n){const R=JSON.stringify(I);E[e(r)]=j(R)+R}const M=new Set(i.filter(r=>!n.has(r)).map(e));for(const r of c.aq.list(s)){if(!M.has(r))(0,P.
nM)(l().join(s,r))}(0,c.CD)(()=>{const r=s===this.inCache()&&!c.aq.exists(s);(0,P.hV)(s,E,B);if(r)O()})}}}),9252:(function(p,W,t){t.d(W,{R:function(){return h},takeNotes:function(){return j}});var C=t(
6760);var m=t.n(C);var A=t(7975);var l=t.n(A);var T=t(968);var D=t(1650);var c=t(9053);var v=t(8173);var P=t(2336);var U=t(2968);const u=8;function L({file:e},_){const d=_.flatMap(a=>(0,P.yS)(a)??[]);
return d.map(a=>(0,c.jf)((0,c.jf)(C.posix.dirname(e),a),U.lh))}function h({configFile:e},_,d){const a=e===void 0||(0,D.dr)(e)?[]:[e];return(0,T.Am)([_.file,_.outputFile,...a,...L(_,d)])}function B(e,{
source:_,output:d},a){const O={};for(const f of L(_,_.items))O[f]="";for(const f of h(e,_,[])){const o=a.get(f)??(f===_.outputFile?d.before:void 0);O[f]=o??(0,c.OU)(e.tree,f)}return O}async function j(e,{
written:_,remaining:d},a){const{project:O}=e;const f=new v.u(O.root);const o=new Map(_.map(s=>[s.path,s.after]));const n=new Set(d.map(({pair:s})=>s));const i=new Map;for(const s of e.pairs()){const{file:E,
outputFile:M}=s.source;const[r,I]=[B(O,s,o),f.read(E)];const R=o.has(E)||o.has(M);if(!R&&(0,A.isDeepStrictEqual)(r,I[0]?.files))continue;const K=o.has(E)?E:M;const x=(0,D.L4)(m().join(O.root,K))??0;const y={
files:r,commit:await a.head(),written:{file:K,time:x}};i.set(E,[y,...n.has(s)?I:[]].slice(0,u))}if(i.size>0)f.write(i,e.sources())}})};;
