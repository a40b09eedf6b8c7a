"use strict";exports.id=999;exports.ids=[999];exports.modules={5481:(function(T,E,t){t.d(E,{x:function(){return e}});var d=t(6760);var s=t.n(d);var M=t(1650);function e(O){const f=M.aq.read(s().join(O,"CMakeCache.\
txt"))??"";const v=f.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map([...v].map(([,l="",P=""])=>[l,P]))}}),3849:(function(T,E,t){t.r(E);t.d(E,{pack:function(){return r}});var d=t(3627);
var s=t(7690);var M=t(1746);var e=t(9365);var O=t(4493);var f=t(2869);var v=t(3342);var l=t(5324);var P=t(8850);var m=t(8514);function o(_,u){return(0,P.EI)({diagnostics:[(0,f.z3)(_,u)]})}async function r(_){
const{root:u,cwd:c,settings:D}=_;const{archive:n,"build-dir":i,"junit-file":h}=D;if(!n)return o("bad-usage","pack needs archive, the file to write.");const a=(0,d.oD)(c,i);const C=(0,O.D)(a)??(0,d.ZD)(
_,a);if(C)return o("bad-build",C.about(`build-dir ${(0,l.TL)(i)}`));const g=await(0,e.h$)(u,a,await(0,M.L)(a));const A=(0,d.oD)(c,n);const R=await(0,m.FJ)(A,{name:e.h1,text:`${JSON.stringify(g,void 0,
2)}
`},a,(0,s.A)(a,h&&(0,d.oD)(c,h)));return R instanceof v.HR?o("write-failed",R.about(`archive ${(0,l.TL)(n)}`)):(0,P.EI)({notes:[`Packed ${i} into ${A} (${(R/2**20).toFixed(1)} MiB).`]})}}),4493:(function(T,E,t){
t.d(E,{D:function(){return v},H:function(){return m}});var d=t(6760);var s=t.n(d);var M=t(5481);var e=t(3342);var O=t(5324);var f=t(1650);function v(o){if(!f.aq.isFolder(o)){return new e.HR("the folde\
r does not exist. Configure and build first, or name another folder in build-dir")}if(f.aq.isFile(s().join(o,"CTestTestfile.cmake")))return void 0;return new e.HR("it has no tests. Configure a project\
 whose top CMakeLists.txt calls enable_testing()")}function l(o){const r=(0,M.x)(o);const _=/Multi-Config|Visual Studio|Xcode/.test(r.get("CMAKE_GENERATOR")??"");return _?r.get("CMAKE_CONFIGURATION_TY\
PES")?.split(";")??[]:[]}async function P(o,r){const _=r.hasConfiguration?[]:l(o.build);const u=new Map;for(const i of _){const h=await o.list([...r.passed,"-C",i]);u.set(i,h instanceof e.HR?Infinity:
h.filter(({program:a})=>!a).length)}const c=Math.min(...u.values());const[D,...n]=_.filter(i=>u.get(i)===c);if(D===void 0)return[];if(n.length===0)return["-C",D];return new e.HR(`it is not clear which\
 of ${(0,O.KE)([D,...n])} to test. Name one in ctest-args, as in "-C ${D}"`)}async function m(o,r){const _=await P(o,r);if(_ instanceof e.HR)return _;const u=[...r.passed,..._];const c=await o.list(u);
if(c instanceof e.HR)return c;if(c.length===0){return new e.HR(`it has no tests${r.hasFilter?" that ctest-args selects":""}`)}if(r.needsEnabledTest&&c.every(({isDisabled:D})=>D)){return new e.HR("all \
its tests are disabled")}return{tests:c,args:u,isFiltered:r.hasFilter,hasOwnSpec:r.hasSpec||await o.hasOwnSpec(c,u)}}}),3589:(function(T,E,t){t.d(E,{o:function(){return M}});var d=t(7598);var s=t.n(d);
function M(e,O){return(0,d.createHash)("sha256").update(e).digest("hex").slice(0,O)}}),8655:(function(T,E,t){t.d(E,{DW:function(){return m},QD:function(){return c},W:function(){return D},hV:function(){
return r},nM:function(){return u},v$:function(){return _},zd:function(){return o}});var d=t(3024);var s=t.n(d);var M=t(8161);var e=t.n(M);var O=t(6760);var f=t.n(O);var v=t(3589);var l=t(1650);function P(){
return[process.env.RUNNER_TEMP].find(n=>n&&s().existsSync(n))??e().tmpdir()}function m(){return s().mkdtempSync(f().join(P(),"cmake-rig-"))}function o(n){const i=process.getuid?.();const h=(0,v.o)(JSON.
stringify([i,n]),16);const a=f().join(P(),`cmake-rig-${h}`);const C=m();r(C,n);(0,l.CD)(()=>{s().renameSync(C,a)});const g=s().lstatSync(a,{throwIfNoEntry:false});const A=g?.isDirectory()&&(i===void 0||
g.uid===i);if(!A||Object.entries(n).some(([R,I])=>l.aq.read(f().join(a,R))!==I)){return C}_(C);return a}function r(n,i,h=420){s().mkdirSync(n,{recursive:true});for(const[a,C]of Object.entries(i)){s().
writeFileSync(f().join(n,a),C,{mode:h})}}function _(n){s().rmSync(n,{recursive:true,force:true})}function u(n){(0,l.CD)(()=>{s().unlinkSync(n)})}function c(n,i){s().mkdirSync(n,{recursive:true});return s().
mkdtempSync(f().join(n,i))}function D(n,i){s().renameSync(n,i)}})};;
