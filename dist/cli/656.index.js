"use strict";exports.id=656;exports.ids=[656];exports.modules={5465:(function(W,j,t){t.d(j,{U:function(){return D}});var g=t(6760);var $=t.n(g);var T=t(8211);var f=t(2869);var O=t(3342);var v=t(8850);var h=t(1650);
var l=t(8655);function D(R,y){const A=(0,h.z3)(()=>{(0,l.hV)($().dirname(R),{[$().basename(R)]:(0,T.aW)(y)})});return A instanceof O.HR?(0,v.EI)({diagnostics:[(0,f.z3)("write-failed",A.about("junit-fi\
le"))]}):(0,v.EI)({notes:[`JUnit report: ${R}`]})}}),656:(function(W,j,t){t.r(j);t.d(j,{mergeReports:function(){return C}});var g=t(6760);var $=t.n(g);var T=t(968);var f=t(8211);var O=t(5324);var v=t(
415);;const h={skipped:0,passed:1,lost:3,failed:4};function l(m){return m.reduce((n,e)=>Math.max(n,(0,v.s8)(e)?2:h[e.outcome]),0)}function D(m){const n=new Map;for(const{results:e}of m){for(const[i,r]of(0,
v.nG)(e)){const o=n.get(i);if(!o||l(r)>l(o))n.set(i,r)}}return[...n.values()].flat()}function R(m){const n=[...(0,T.$z)(m,({split:o,shard:s})=>`${o} ${s.count}`).values()];if(n.length>1){const o=n.map(
s=>(0,O.KE)(s.map(({file:c})=>c),3));return`The reports come from ${n.length} different splits, so some tests may have run in no shard: ${(0,O.KE)(o.map(s=>`(${s})`),5)}.`}const e=m[0]?.shard.count??0;
const i=new Set(m.map(({shard:o})=>o.index));const r=Array.from({length:e},(o,s)=>s+1).filter(o=>!i.has(o));if(r.length===0)return void 0;return`The run has ${(0,O.hS)(e,"shard")}, but there is no rep\
ort of shard ${(0,O.KE)(r.map(String))}.`}var y=t(3401);var A=t(2869);var d=t(3342);var u=t(8850);var M=t(5828);var I=t(5465);;const E="Give every shard the same build, ctest-args, gpus-per-test and t\
imings, and keep the reports of other runs elsewhere.";async function a(m,n,e){const i=[];const r=n.flatMap(s=>{const c=(0,y.I)(m,s).filter(p=>p!==e);if(c.length===0){i.push((0,A.z3)("tests-lost",`The\
re is no JUnit report at ${(0,O.TL)(s)}, so nothing shows that tests ran.`))}return c});const o=[];for(const s of(0,T.Am)(r)){const[c,p]=[$().relative(m,s),await(0,f.ts)(s)];if(p instanceof d.HR)i.push(
(0,A.z3)("bad-report",p.about(c)));else o.push({...p,file:c})}return{reports:o,problems:i}}function _(m){const n=Math.max(...m.map(({seconds:i})=>i));const e=m.reduce((i,{gpus:r,seconds:o})=>i+r*o,0);
return`The longest shard took ${(0,O.p0)(n)}.${e>0?` GPU time used: ${(0,O.p0)(e)}.`:""}`}async function C({cwd:m,settings:n}){const e=n.reports.length>0?n.reports:[$().join(n["build-dir"],"junit")];const i=n["\
junit-file"]&&$().resolve(m,n["junit-file"]);const{reports:r,problems:o}=await a(m,e,i);const[s]=r;if(!s)return{report:(0,u.EI)({diagnostics:o})};const c=R(r);const p=[...o,...c?[(0,A.z3)("tests-lost",
c,{hint:r.every(({split:P})=>P===s.split)?void 0:E})]:[],...r.flatMap(({file:P,errors:K})=>K.map(S=>(0,A.z3)("bad-build",`${P}: ${S}`)))];const U=D(r);const x={split:s.split,shard:{index:1,count:1},gpus:Math.
max(...r.map(({gpus:P})=>P)),seconds:r.reduce((P,{seconds:K})=>P+K,0),errors:p.map(({message:P})=>P),results:U};const L=[(0,M.L)(`Tests of ${(0,O.hS)(r.length,"shard")}`,U),(0,u.EI)({diagnostics:p,notes:[
_(r)]}),...i?[(0,I.U)(i,x)]:[]];return{report:(0,u.kg)(L),junitFile:i}}}),8211:(function(W,j,t){t.d(j,{aW:function(){return E},fK:function(){return C},ts:function(){return m},Az:function(){return M}});
var g=t(3342);var $=t(578);var T=t(2560);var f=t.n(T);var O=t(1650);;const v=2e5;class h extends Error{}async function l(n,e,i){const r=[];const o=f().parser(true);o.onopentag=({name:s,attributes:c})=>{
if(r.length===0&&!e.includes(s))return;const p={name:s,attributes:c,children:[],text:""};r.at(-1)?.children.push(p);r.push(p)};o.onclosetag=()=>{const s=r.pop();if(s&&r.length===0)i(s)};o.ontext=o.oncdata=
s=>{const c=r.at(-1);if(c)c.text=(c.text+s).slice(-v)};o.onerror=({message:s})=>{throw new h(`it is not XML, or is cut short (${s.split("\n",1).join("")}, line ${o.line+1})`)};try{for await(const s of(0,
O.w7)(n))o.write(s);o.close();return void 0}catch(s){if(s instanceof h||(0,O.Or)(s))return new g.HR(s.message);throw s}}function D(n,e){return n?.children.find(i=>i.name===e)}function R(n){return n.replace(
/[&<>"]/g,e=>`&#${e.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function y(n){return Object.entries(n).map(([e,i])=>i===void 0?"":` ${e}="${R(String(i))}"`).join("")}
;const A="cmake-rig.";const d={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const u=["flakyFailure","rerunFailure"];function M({index:n,count:e}){return`shard-${n}-of-${e}`}function I({
name:n,outcome:e,reason:i,seconds:r,output:o,place:s,failedAttempts:c}){const p=S=>`<system-out>${R(S)}</system-out>`;const U=e==="passed"?"flakyFailure":"rerunFailure";const x=S=>`<${U}${y({message:S.
reason,time:S.seconds})}>${p(S.output)}</${U}>`;const L=d[e];const P=[...L?[`<${L}${y({message:i})}/>`]:[],...c.map(x),p(o)];const K=y({name:n,classname:n,time:Number(r.toFixed(3)),file:s?.file,line:s?.
line});return`  <testcase${K}>
${P.map(S=>`    ${S}
`).join("")}  </testcase>
`}function E({split:n,shard:e,gpus:i,seconds:r,errors:o,results:s}){const c=L=>s.filter(P=>P.outcome===L).length;const p=y({name:M(e),tests:s.length,failures:c("failed"),errors:c("lost"),skipped:c("sk\
ipped"),time:s.reduce((L,P)=>L+P.seconds,0).toFixed(3)});const U={split:n,shard:e.index,shards:e.count,tests:s.length,gpus:i,seconds:r.toFixed(3)};const x=[...Object.entries(U),...o.map(L=>["error",L])].
map(([L,P])=>`    <property${y({name:A+L,value:P})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${p}>
  <properties>
${x.join("")}  </properties>
${s.map(I).join("")}</testsuite>
`}function a(n,e){return{reason:e?.attributes.message??"",seconds:Number(n.attributes.time)||0,output:D(n,"system-out")?.text??""}}function _(n){const{name:e="",status:i,file:r,line:o}=n.attributes;const s=[
"failed","lost","skipped"].find(p=>D(n,d[p]));const c=n.children.filter(p=>u.includes(p.name));return{...a(n,s&&D(n,d[s])),name:e,outcome:s??(i==="disabled"||i==="notrun"?"skipped":"passed"),failedAttempts:c.
map(p=>a(p,p)),place:r===void 0?void 0:{file:r,line:Number(o)||void 0}}}async function C(n,e){const i=[];const r=await l(n,["testcase","property"],o=>{if(o.name==="testcase")e(_(o));else i.push(o.attributes)});
return r??(o=>i.flatMap(s=>s.name===A+o?s.value??"":[]))}async function m(n){const e=[];const i=await C(n,p=>e.push(p));if(i instanceof g.HR)return i;const r=p=>Number(i(p)[0])||0;const[o,...s]=i("spl\
it");const c={index:r("shard"),count:r("shards")};if(!o||s.length>0||!(c.index>=1&&c.index<=c.count&&c.count<=$.b.shards)){return new g.HR("it is not the JUnit report of one shard, as `cmake-rig test`\
 writes it")}if(e.length!==r("tests")){return new g.HR(`it has ${e.length} of its ${r("tests")} results, so it was changed after the run`)}return{split:o,shard:c,gpus:r("gpus"),seconds:r("seconds"),errors:i(
"error"),results:e}}}),3401:(function(W,j,t){t.d(j,{I:function(){return O}});var g=t(6760);var $=t.n(g);var T=t(3382);var f=t(1650);function O(v,h){const l=$().resolve(v,h);if(f.aq.isFile(l))return[l];
const D={absolute:true,dot:true,expandDirectories:false};const R=f.aq.isFolder(l)?(0,T.AZ)("**/*.xml",{...D,cwd:l}):(0,T.AZ)((0,f.sq)(h),{...D,cwd:v});return R.map(y=>$().normalize(y)).sort()}}),415:(function(W,j,t){
t.d(j,{C2:function(){return O},Mr:function(){return $},nG:function(){return f},pJ:function(){return v},s8:function(){return T}});var g=t(968);function $(h,l,D){return{name:h,outcome:l,reason:D,seconds:0,
output:"",failedAttempts:[]}}function T({outcome:h,failedAttempts:l}){return h==="passed"&&l.length>0}function f(h){return(0,g.$z)(h,({name:l})=>l)}function O(h,l){return[...new Map([...f(h),...f(l)]).
values()].flat()}function v(h){return h.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),5828:(function(W,j,t){t.d(j,{L:function(){return A}});var g=t(415);var $=t(2869);var T=t(
5324);var f=t(8850);const O=10;function v(d,u){return d.filter(M=>M.outcome===u)}function h({name:d,reason:u,output:M,place:I,failedAttempts:E}){const a=E.length>0?` ${E.length+1} times`:"";const _=`${d}\
 failed${a}: ${u.replace(/\.$/,"")}.`;return(0,$.z3)("test-failed",_,{...I,test:d,output:(0,g.pJ)(M)})}function l({name:d,place:u,failedAttempts:M}){const{reason:I="",output:E=""}=M[0]??{};const a=`${d}\
 passed only at attempt ${M.length+1}. At first it failed: ${I}.`;return(0,$.$e)("test-flaky",a,{...u,test:d,output:(0,g.pJ)(E)})}function D(d){if(d.length===0)return[];const u=(0,T.KE)(d.map(({name:M,
reason:I})=>`${M} (${I})`));return[(0,$.z3)("tests-lost",`There is no result for ${(0,T.hS)(d.length,"test")}: ${u}.`)]}function R(d){const u=(E,a)=>({title:E,columns:["Test","Why"],rows:v(d,a).map(({
name:_,reason:C})=>[_,C])});const M=d.filter(g.s8).map(({name:E,failedAttempts:a})=>[E,String(a.length+1)]);const I=d.filter(({outcome:E,seconds:a})=>E!=="skipped"&&a>0).sort((E,a)=>a.seconds-E.seconds).
slice(0,O).map(({name:E,seconds:a})=>[E,a.toFixed(2)]);return[u("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:M},{title:"Slowest tests",columns:["Test","Seconds"],rows:I},
u("Skipped tests","skipped")].filter(({rows:E})=>E.length>0)}function y(d){const u=I=>v(d,I).length;const M=d.filter(g.s8).length;return[`${u("passed")} passed${M>0?` (${M} of them flaky)`:""}`,`${u("\
failed")} failed`,`${u("skipped")} skipped`,...u("lost")>0?[`${u("lost")} without a result`]:[]].join(", ")}function A(d,u){return(0,f.EI)({diagnostics:[...D(v(u,"lost")),...v(u,"failed").map(h),...u.
filter(g.s8).map(l)],notes:[`${d}: ${y(u)}.`],listings:R(u)})}}),8655:(function(W,j,t){t.d(j,{DW:function(){return y},QD:function(){return I},W:function(){return E},hV:function(){return d},nM:function(){
return M},v$:function(){return u},zd:function(){return A}});var g=t(7598);var $=t.n(g);var T=t(3024);var f=t.n(T);var O=t(8161);var v=t.n(O);var h=t(6760);var l=t.n(h);var D=t(1650);function R(){return[
process.env.RUNNER_TEMP].find(a=>a&&f().existsSync(a))??v().tmpdir()}function y(){return f().mkdtempSync(l().join(R(),"cmake-rig-"))}function A(a){const _=process.getuid?.();const C=(0,g.createHash)("\
sha256").update(JSON.stringify([_,a])).digest("hex");const m=l().join(R(),`cmake-rig-${C.slice(0,16)}`);const n=y();d(n,a);(0,D.CD)(()=>{f().renameSync(n,m)});const e=f().lstatSync(m,{throwIfNoEntry:false});
const i=e?.isDirectory()&&(_===void 0||e.uid===_);if(!i||Object.entries(a).some(([r,o])=>D.aq.read(l().join(m,r))!==o)){return n}u(n);return m}function d(a,_,C=420){f().mkdirSync(a,{recursive:true});for(const[
m,n]of Object.entries(_)){f().writeFileSync(l().join(a,m),n,{mode:C})}}function u(a){f().rmSync(a,{recursive:true,force:true})}function M(a){(0,D.CD)(()=>{f().unlinkSync(a)})}function I(a,_){f().mkdirSync(
a,{recursive:true});return f().mkdtempSync(l().join(a,_))}function E(a,_){f().renameSync(a,_)}})};;
