"use strict";exports.id=999;exports.ids=[999];exports.modules={5481:(function(T,E,n){n.d(E,{x:function(){return e}});var c=n(6760);var i=n.n(c);var M=n(1650);function e(O){const f=M.aq.read(i().join(O,"CMakeCache.\
txt"))??"";const v=f.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map([...v].map(([,l="",P=""])=>[l,P]))}}),3849:(function(T,E,n){n.r(E);n.d(E,{pack:function(){return r}});var c=n(6605);
var i=n(6472);var M=n(5275);var e=n(8277);var O=n(2214);var f=n(2869);var v=n(3342);var l=n(5324);var P=n(8850);var R=n(2207);function o(_,d){return(0,P.EI)({diagnostics:[(0,f.z3)(_,d)]})}async function r(_){
const{root:d,cwd:u,settings:D}=_;const{archive:t,"build-dir":s,"junit-file":C}=D;if(!t)return o("bad-usage","pack needs archive, the file to write.");const a=(0,c.oD)(u,s);const h=(0,O.D)(a)??(0,c.ZD)(
_,a);if(h)return o("bad-build",h.about(`build-dir ${(0,l.TL)(s)}`));const g=await(0,e.KR)(d,a,await(0,M.L)(a));const I=(0,c.oD)(u,t);const m=await(0,R.FJ)(I,{name:e.TI,text:`${JSON.stringify(g,void 0,
2)}
`},a,(0,i.A)(a,C&&(0,c.oD)(u,C)));return m instanceof v.HR?o("write-failed",m.about(`archive ${(0,l.TL)(t)}`)):(0,P.EI)({notes:[`Packed ${s} into ${I} (${(m/2**20).toFixed(1)} MiB).`]})}}),2214:(function(T,E,n){
n.d(E,{D:function(){return v},H:function(){return R}});var c=n(6760);var i=n.n(c);var M=n(5481);var e=n(3342);var O=n(5324);var f=n(1650);function v(o){if(!f.aq.isFolder(o)){return new e.HR("the folde\
r does not exist. Configure and build first, or name another folder in build-dir")}if(f.aq.isFile(i().join(o,"CTestTestfile.cmake")))return void 0;return new e.HR("it has no tests. Configure a project\
 whose top CMakeLists.txt calls enable_testing()")}function l(o){const r=(0,M.x)(o);const _=/Multi-Config|Visual Studio|Xcode/.test(r.get("CMAKE_GENERATOR")??"");return _?r.get("CMAKE_CONFIGURATION_TY\
PES")?.split(";")??[]:[]}async function P(o,r){const _=r.hasConfiguration?[]:l(o.build);const d=new Map;for(const s of _){const C=await o.list([...r.passed,"-C",s]);d.set(s,C instanceof e.HR?Infinity:
C.filter(({program:a})=>!a).length)}const u=Math.min(...d.values());const[D,...t]=_.filter(s=>d.get(s)===u);if(D===void 0)return[];if(t.length===0)return["-C",D];return new e.HR(`it is not clear which\
 of ${(0,O.KE)([D,...t])} to test. Name one in ctest-args, as in "-C ${D}"`)}async function R(o,r){const _=await P(o,r);if(_ instanceof e.HR)return _;const d=[...r.passed,..._];const u=await o.list(d);
if(u instanceof e.HR)return u;if(u.length===0){return new e.HR(`it has no tests${r.hasFilter?" that ctest-args selects":""}`)}if(r.needsEnabledTest&&u.every(({isDisabled:D})=>D)){return new e.HR("all \
its tests are disabled")}return{tests:u,args:d,isFiltered:r.hasFilter,hasOwnSpec:r.hasSpec||await o.hasOwnSpec(u,d)}}}),3589:(function(T,E,n){n.d(E,{o:function(){return M}});var c=n(7598);var i=n.n(c);
function M(e,O){return(0,c.createHash)("sha256").update(e).digest("hex").slice(0,O)}}),8655:(function(T,E,n){n.d(E,{DW:function(){return R},QD:function(){return u},W:function(){return D},hV:function(){
return r},nM:function(){return d},v$:function(){return _},zd:function(){return o}});var c=n(3024);var i=n.n(c);var M=n(8161);var e=n.n(M);var O=n(6760);var f=n.n(O);var v=n(3589);var l=n(1650);function P(){
return[process.env.RUNNER_TEMP].find(t=>t&&i().existsSync(t))??e().tmpdir()}function R(){return i().mkdtempSync(f().join(P(),"cmake-rig-"))}function o(t){const s=process.getuid?.();const C=(0,v.o)(JSON.
stringify([s,t]),16);const a=f().join(P(),`cmake-rig-${C}`);const h=R();r(h,t);(0,l.CD)(()=>{i().renameSync(h,a)});const g=i().lstatSync(a,{throwIfNoEntry:false});const I=g?.isDirectory()&&(s===void 0||
g.uid===s);if(!I||Object.entries(t).some(([m,A])=>l.aq.read(f().join(a,m))!==A)){return h}_(h);return a}function r(t,s,C=420){i().mkdirSync(t,{recursive:true});for(const[a,h]of Object.entries(s)){i().
writeFileSync(f().join(t,a),h,{mode:C})}}function _(t){i().rmSync(t,{recursive:true,force:true})}function d(t){(0,l.CD)(()=>{i().unlinkSync(t)})}function u(t,s){i().mkdirSync(t,{recursive:true});return i().
mkdtempSync(f().join(t,s))}function D(t,s){i().renameSync(t,s)}})};;
