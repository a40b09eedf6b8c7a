"use strict";exports.id=849;exports.ids=[849];exports.modules={7862:(function(v,E,t){t.d(E,{I:function(){return _}});function _(d){const l=d.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map([...l].
map(([,i="",M=""])=>[i,M]))}}),3849:(function(v,E,t){t.d(E,{pack:function(){return s}});var _=t(6008);var d=t(7690);var l=t(1746);var i=t(9365);var M=t(4493);var D=t(2869);var C=t(3342);var h=t(5324);
var P=t(8850);var g=t(8514);function n(e,o){return(0,P.EI)({diagnostics:[(0,D.z3)(e,o)]})}async function s(e){const{root:o,cwd:a,settings:r}=e;const{archive:u,"build-dir":c,"junit-file":O}=r;if(!u)return n(
"bad-usage","pack needs archive, the file to write.");const f=(0,_.oD)(a,c);const T=(0,M.D)(f)??(0,_.ZD)(e,f);if(T)return n("bad-build",T.about(`build-dir ${(0,h.TL)(c)}`));const I=await(0,i.h$)(o,f,await(0,
l.L)(f));const A=(0,_.oD)(a,u);const R=await(0,g.FJ)(A,{name:i.h1,text:`${JSON.stringify(I,void 0,2)}
`},f,(0,d.A)(f,O&&(0,_.oD)(a,O)));return R instanceof C.HR?n("write-failed",R.about(`archive ${(0,h.TL)(u)}`)):(0,P.EI)({notes:[`Packed ${c} into ${A} (${(R/2**20).toFixed(1)} MiB).`]})}}),4493:(function(v,E,t){
t.d(E,{D:function(){return C},H:function(){return g}});var _=t(6760);var d=t.n(_);var l=t(7862);var i=t(3342);var M=t(5324);var D=t(1650);function C(n){if(!D.aq.isFolder(n)){return new i.HR("the folde\
r does not exist. Configure and build first")}if(D.aq.isFile(d().join(n,"CTestTestfile.cmake")))return void 0;return new i.HR("it has no tests. Configure a project whose top CMakeLists.txt calls enabl\
e_testing()")}function h(n){const s=(0,l.I)(D.aq.read(d().join(n,"CMakeCache.txt"))??"");const e=/Multi-Config|Visual Studio|Xcode/.test(s.get("CMAKE_GENERATOR")??"");return e?s.get("CMAKE_CONFIGURATI\
ON_TYPES")?.split(";")??[]:[]}async function P(n,s){const e=s.hasConfiguration?[]:h(n.build);const o=new Map;for(const c of e){const O=await n.list([...s.passed,"-C",c]);o.set(c,O instanceof i.HR?Infinity:
O.filter(({program:f})=>!f).length)}const a=Math.min(...o.values());const[r,...u]=e.filter(c=>o.get(c)===a);if(r===void 0)return[];if(u.length===0)return["-C",r];return new i.HR(`it is not clear which\
 of ${(0,M.KE)([r,...u])} to test. Name one in ctest-args, as in "-C ${r}"`)}async function g(n,s){const e=await P(n,s);if(e instanceof i.HR)return e;const o=[...s.passed,...e];const a=await n.list(o);
if(a instanceof i.HR)return a;if(a.length===0){return new i.HR(`it has no tests${s.hasFilter?" that ctest-args selects":""}`)}if(s.needsEnabledTest&&a.every(({isDisabled:r})=>r)){return new i.HR("all \
its tests are disabled")}return{tests:a,args:o,isFiltered:s.hasFilter,hasOwnSpec:s.hasSpec||await n.hasOwnSpec(a,o)}}})};;
