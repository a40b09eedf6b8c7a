"use strict";exports.id=902;exports.ids=[902];exports.modules={5962:(function(A,h,n){n.d(h,{f:function(){return o},t:function(){return R}});var M=n(2869);var u=n(3342);var P=n(578);var c=n(4756);var _=n(6877);const O=[
"flakyFailure","rerunFailure"];const E=["disabled","notrun"];function d(t){return s=>t.flatMap(({attributes:e})=>e.name===c.H3+s?e.value??"":[])}function i({attributes:{time:t=""}}){const s=t.trim()===
""?NaN:Number(t);return s>=0&&s<Infinity?s:NaN}function r(t,s){return{reason:s?.attributes.message??"",seconds:i(t),output:(0,_._z)(t,"system-out")?.text??""}}function a(t){const{name:s="",classname:e=s,
status:f="",file:D,line:I}=t.attributes;const l=["failed","lost","skipped"].find(p=>(0,_._z)(t,c.wK[p]));const m=t.children.filter(p=>O.includes(p.name));const T=d((0,_._z)(t,"properties")?.children??
[]);return{...r(t,l&&(0,_._z)(t,c.wK[l])),name:s,id:e,outcome:l??(E.includes(f)?"skipped":"passed"),failedAttempts:m.map(p=>r(p,p)),place:D===void 0?void 0:{file:D,line:Number(I)||void 0},cause:T("cau\
se")[0],command:T("command")[0],gpusNeeded:Number(T("gpus-needed")[0])||void 0}}async function o(t,s){const e=[];const f=await(0,_.cl)(t,["testcase","property"],D=>{if(D.name==="property")e.push(D);else if(D.
attributes.classname!==c.ZG)s(a(D))});return f??d(e)}function g(t){const s=M.Lp.find(e=>t.startsWith(`${e}: `));return s?{code:s,message:t.slice(s.length+2)}:{code:"bad-report",message:t}}async function R(t){
const s=[];const e=await o(t,m=>s.push({...m,seconds:m.seconds||0}));if(e instanceof u.HR)return e;const f=m=>e(m)[0]??"";const D=m=>Number(f(m))||0;const I={index:D("shard"),count:D("shards")};const l=I.
index>=1&&I.index<=I.count&&I.count<=P.b.shards;if(!f("split")||e("split").length>1||!l){return new u.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(s.length!==D("test\
s")){return new u.HR(`it has ${s.length} of its ${D("tests")} results, so it was changed after the run`)}return{provenance:{commit:f("commit"),changes:f("changes"),files:f("files"),configuration:f("co\
nfiguration"),options:f("options"),filters:f("filters")},split:f("split"),packedSplit:e("packed-split").join(""),shard:I,isMerged:f("merged")==="true",gpus:D("gpus"),mostGpus:D("most-gpus"),seconds:D(
"seconds"),errors:e("error"),warnings:e("warning").map(g),results:s}}}),4254:(function(A,h,n){n.d(h,{U:function(){return I}});var M=n(3024);var u=n.n(M);var P=n(6760);var c=n.n(P);var _=n(2869);var O=n(
3342);var E=n(5324);var d=n(1650);var i=n(4756);var r=n(8406);var a=n(6877);const o=32e3;const g=500;function R(l,m){const T=l.filter(([,p])=>p!==void 0).map(([p,C])=>`${m}  <property${(0,a.$v)({name:i.
H3+p,value:(0,E.ml)(String(C),o)})}/>
`);return T.length>0?`${m}<properties>
${T.join("")}${m}</properties>
`:""}const t=l=>`<system-out>${(0,a.X)(l)}</system-out>`;function s({outcome:l,reason:m,output:T}){const p=i.wK[l];if(!p)return[];const C=`<${p}${(0,a.$v)({message:m})}`;return[l==="skipped"?`${C}/>`:
`${C}>${(0,a.X)((0,r.pJ)(T))}</${p}>`]}function e(l){const{name:m,id:T,outcome:p,seconds:C,output:$,place:j,failedAttempts:K,cause:B,command:v,gpusNeeded:L}=l;const W=p==="passed"?"flakyFailure":"reru\
nFailure";const y=U=>`<${W}${(0,a.$v)({message:U.reason,time:U.seconds.toFixed(3)})}>${t(U.output)}</${W}>`;const S=[...s(l),...K.map(y),t($)];const F=(0,a.$v)({name:(0,E.ml)(m,o),classname:T,time:Number(
C.toFixed(3)),file:j?.file,line:j?.line});const x=v&&v.length<=o?v:void 0;const N=R([["cause",B],["command",x],["gpus-needed",L]],"    ");return`  <testcase${F}>
${N}${S.map(U=>`    ${U}
`).join("")}  </testcase>
`}function f(l,m){const T=(0,a.$v)({name:`cmake-rig error ${m+1}`,classname:i.ZG,time:0});const p=(0,E.ml)(l,o);return`  <testcase${T}>
    <error${(0,a.$v)({message:p})}/>
  </testcase>
`}function D(l){const{provenance:m,shard:T,results:p,errors:C}=l;const $=v=>p.filter(L=>L.outcome===v).length;const j=(0,a.$v)({name:(0,i.Az)(T),tests:p.length+C.length,failures:$("failed"),errors:$("\
lost")+C.length,skipped:$("skipped"),time:p.reduce((v,L)=>v+L.seconds,0).toFixed(3)});const K=l.packedSplit.match(new RegExp(`.{1,${o}}`,"g"))??[];const B=[["split",l.split],...Object.entries(m),["sha\
rd",T.index],["shards",T.count],["merged",l.isMerged?"true":void 0],["tests",p.length],["gpus",l.gpus],["most-gpus",l.mostGpus],["seconds",l.seconds.toFixed(3)],...C.map(v=>["error",v]),...l.warnings.
map(({code:v,message:L})=>["warning",`${v}: ${L}`]),...K.map(v=>["packed-split",v])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${j}>
${R(B,"  ")}`}function I(l,m){const T=(0,d.z3)(()=>{u().mkdirSync(c().dirname(l),{recursive:true});u().writeFileSync(l,D(m));for(let p=0;p<m.results.length;p+=g){u().appendFileSync(l,m.results.slice(p,
p+g).map(e).join(""))}u().appendFileSync(l,`${m.errors.map(f).join("")}</testsuite>
`)});return T instanceof O.HR?(0,_.z3)("write-failed",T.about("junit-file")):void 0}}),4756:(function(A,h,n){n.d(h,{Az:function(){return c},H3:function(){return M},ZG:function(){return u},wK:function(){
return P}});const M="cmake-rig.";const u=`${M}run`;const P={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function c({index:_,count:O}){return`shard-${_}-of-${O}`}}),3840:(function(A,h,n){
n.d(h,{AB:function(){return r},ne:function(){return R},vq:function(){return a}});var M=n(3024);var u=n.n(M);var P=n(2869);var c=n(3342);var _=n(1650);var O=n(5962);var E=n(4254);var d=n(4756);const i="\
This report is out of date. A later run began, and did not get as far as its own report.";async function r(t){if(!_.aq.isFile(t))return new c.HR("there is no such file");const s=await(0,O.t)(t);if(s instanceof
c.HR)return s;return{...s,errors:s.errors.filter(e=>e!==i)}}function a(t){const s=_.aq.isFile(t)?(0,_.CD)(()=>o(t)):void 0;return s?.includes(`name="${d.H3}split"`)??false}function o(t){const[s,e]=[u().
openSync(t,"r"),Buffer.alloc(1e3)];const f=u().readSync(s,e);u().closeSync(s);return e.toString("utf8",0,f)}function g(t){const s=(0,_.z3)(()=>{u().unlinkSync(t)});return!(s instanceof c.HR)}async function R(t,s){
if(!a(t)||!s&&g(t))return void 0;const e=await r(t);if(e instanceof c.HR)return void 0;const f=(0,E.U)(t,{...e,errors:[...e.errors,i]});const D="The report of an earlier run is still there. Remove it,\
 so that it cannot pass for this run.";return f&&new c.g7([(0,P.z3)(f.code,f.message,{hint:D})])}}),7162:(function(A,h,n){n.d(h,{I:function(){return c},t:function(){return _}});var M=n(6760);var u=n.n(
M);var P=n(1650);async function c(O,E){const d=u().resolve(O,E);if(P.aq.isFile(d))return[d];const{globSync:i}=await Promise.all([n.e(6),n.e(382)]).then(n.bind(n,3382));const r={absolute:true,dot:true,
expandDirectories:false};const a=P.aq.isFolder(d)?i("**/*.xml",{...r,cwd:d}):i((0,P.sq)(E),{...r,cwd:O});return a.map(o=>u().normalize(o)).sort()}async function _(O,E){return(await Promise.all(E.map(d=>c(
O,d)))).flat()}}),8406:(function(A,h,n){n.d(h,{$H:function(){return E},C2:function(){return d},Mr:function(){return c},eI:function(){return P},iI:function(){return O},pJ:function(){return i},s8:function(){
return _}});var M=n(968);var u=n(2566);const P={disabled:"Disabled",itself:"It skipped itself"};function c(r,a,o){return{name:(0,u.Gg)(r),id:r.id,outcome:a,reason:o,seconds:0,output:"",failedAttempts:[]}}
function _({outcome:r,failedAttempts:a}){return r==="passed"&&a.length>0}function O({outcome:r}){return r==="failed"||r==="lost"}function E(r){return(0,M.$z)(r,({id:a})=>a)}function d(r,a){return[...new Map(
[...E(r),...E(a)]).values()].flat()}function i(r){return r.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(A,h,n){n.d(h,{$v:function(){return a},X:function(){return i},
_z:function(){return d},cl:function(){return E}});var M=n(2560);var u=n.n(M);var P=n(3342);var c=n(1650);const _=2e5;class O extends Error{}async function E(o,g,R){const t=[];const s=u().parser(true);
s.onopentag=({name:e,attributes:f})=>{if(t.length===0&&!g.includes(e))return;const D={name:e,attributes:f,children:[],text:""};t.at(-1)?.children.push(D);t.push(D)};s.onclosetag=()=>{const e=t.pop();if(e&&
t.length===0)R(e)};s.ontext=s.oncdata=e=>{const f=t.at(-1);if(f)f.text=(f.text+e).slice(-_)};s.onerror=({message:e})=>{throw new O(`it is not XML in UTF-8, or is cut short (${e.split("\n",1).join("")}\
, line ${s.line+1})`)};try{for await(const e of(0,c.w7)(o))s.write(e);s.close();return void 0}catch(e){if(e instanceof O||(0,c.Or)(e))return new P.HR(e.message);throw e}}function d(o,g){return o?.children.
find(R=>R.name===g)}function i(o){return o.replace(/[&<>"]/g,g=>`&#${g.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function r(o){return i(o).replace(/[\t\n\r]/g,g=>`\
&#${g.charCodeAt(0)};`)}function a(o){return Object.entries(o).map(([g,R])=>R===void 0?"":` ${g}="${r(String(R))}"`).join("")}}),3866:(function(A,h,n){n.d(h,{NF:function(){return R},sX:function(){return i},
w:function(){return a}});var M=n(6760);var u=n.n(M);var P=n(2869);var c=n(3342);var _=n(5324);var O=n(5552);var E=n(1650);var d=n(6906);const i="CTestTestfile.cmake";const r=["CMakeFiles","Testing","_\
deps"];async function a(t,s){const e=s.preset===void 0?void 0:await(await n.e(156).then(n.bind(n,7156))).readPreset((0,d.g8)(t),s.preset);if(e instanceof c.HR){return new c.g7([(0,P.z3)("bad-usage",e.
about("preset"))])}const f=s["build-dir"]??(e?u().relative(t,e.build)||".":O.PZ);return{folder:u().resolve(t,f),label:`build-dir ${(0,_.TL)(f)}`,preset:e}}const o=t=>E.aq.isFile(u().join(t,"CMakeCache\
.txt"));function g(t){if(E.aq.isFile(u().join(t,i)))return[t];return E.aq.list(t).filter(s=>!r.includes(s)).sort().map(s=>u().join(t,s)).filter(s=>E.aq.realPath(s)===s&&!o(s)).flatMap(s=>g(s))}function R(t){
if(!E.aq.isFolder(t)){return new c.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(E.aq.isFile(u().join(t,i)))return[t];const s=o(t)?g(E.aq.realPath(
t)):[];return s.length>0?s:new c.HR("it has no tests. Configure a project that calls enable_testing()")}}),8866:(function(A,h,n){n.d(h,{TH:function(){return E},ZP:function(){return O},m7:function(){return _}});
var M=n(5324);var u=n(3589);const P=/0x[\da-f]{6,}|\b[\dA-F]{16}\b|(?<=-byte object )<[^>]*>/g;const c=1e3;const _="--gtest_filter=";function O(d){const i=d?.find(r=>r.startsWith(_))?.slice(_.length);
return i&&!/[*?:-]/.test(i)?i:void 0}function E(d,i){const r=d.replace(P,"\u2026");const a=r===d?void 0:O(i);const o=(0,M.RK)(a?`${r} (${a})`:r);return o.length>c?`${o.slice(0,c)}\u2026 ${(0,u.o)(o,12)}`:
o}}),2566:(function(A,h,n){n.d(h,{Dn:function(){return O},Gg:function(){return _},MI:function(){return E},_S:function(){return c}});var M=n(3342);var u=n(8137);var P=n(8866);function c(d){let i;try{const a=d.
search(/\{\s*"backtraceGraph"/);i=JSON.parse(d.slice(Math.max(0,a)))}catch{return new M.HR("ctest did not list the tests as JSON")}const r=i.backtraceGraph;return(i.tests??[]).map(({name:a,command:o,backtrace:g,
properties:R=[]},t)=>{const s={};for(const f of R)s[f.name]=f.value;const e=(0,P.TH)(a,o);return{number:t+1,name:a,id:e,command:o,properties:s,backtrace:{graph:r,node:g}}})}function _({name:d,part:i}){
return i?`${d} (part ${i.index+1} of ${i.count})`:d}function O({properties:d}){return d.MEASUREMENT?.find(({measurement:i})=>i===u.$)?.value}function E({properties:d,backtrace:i}){const{graph:r,node:a=-1}=i;
const o=[];for(let t=r?.nodes[a];t?.line;t=r?.nodes[t.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(r?.commands[t.command??-1]??""))break;o.unshift({file:r?.files[t.file]??"",line:t.line})}const[
,g,R]=/^(.+):(\d+)$/.exec(d.DEF_SOURCE_LINE??"")??[];return g?[{file:g,line:Number(R)},...o]:o}}),3589:(function(A,h,n){n.d(h,{o:function(){return P}});var M=n(7598);var u=n.n(M);function P(c,_){return(0,
M.createHash)("sha256").update(c).digest("hex").slice(0,_)}})};;
