"use strict";exports.id=656;exports.ids=[656];exports.modules={5465:(function(S,R,t){t.d(R,{U:function(){return _}});var v=t(6760);var f=t.n(v);var P=t(8211);var $=t(2869);var E=t(3342);var g=t(8850);var p=t(1650);
var m=t(8655);function _(I,T){const A=(0,p.z3)(()=>{(0,m.hV)(f().dirname(I),{[f().basename(I)]:(0,P.aW)(T)})});return A instanceof E.HR?(0,g.EI)({diagnostics:[(0,$.z3)("write-failed",A.about("junit-fi\
le"))]}):(0,g.EI)({notes:[`JUnit report: ${I}`]})}}),656:(function(S,R,t){t.r(R);t.d(R,{mergeReports:function(){return W}});var v=t(6760);var f=t.n(v);var P=t(968);var $=t(8211);var E=t(5324);var g=t(
415);;const p={skipped:0,passed:1,lost:3,failed:4};function m(O){return O.reduce((s,r)=>Math.max(s,(0,g.s8)(r)?2:p[r.outcome]),0)}function _(O){const s=new Map;for(const{results:r}of O){for(const[a,i]of(0,
g.nG)(r)){const e=s.get(a);if(!e||m(i)>m(e))s.set(a,i)}}return[...s.values()].flat()}function I(O){const s=[...(0,P.$z)(O,({split:e,shard:n})=>`${e} ${n.count}`).values()];if(s.length>1){const e=s.map(
n=>(0,E.KE)(n.map(({file:u})=>u),3));return`The reports come from ${s.length} different splits, so some tests may have run in no shard: ${(0,E.KE)(e.map(n=>`(${n})`),5)}.`}const r=O[0]?.shard.count??0;
const a=new Set(O.map(({shard:e})=>e.index));const i=Array.from({length:r},(e,n)=>n+1).filter(e=>!a.has(e));if(i.length===0)return void 0;return`The run has ${(0,E.hS)(r,"shard")}, but there is no rep\
ort of shard ${(0,E.KE)(i.map(String))}.`}var T=t(3401);var A=t(2869);var c=t(3342);var o=t(8850);var l=t(5828);var y=t(5465);;const h="Give every shard the same build, ctest-args, gpus-per-test and t\
imings, and keep the reports of other runs elsewhere.";async function M(O,s,r){const a=[];const i=s.flatMap(n=>{const u=(0,T.I)(O,n).filter(d=>d!==r);if(u.length===0){a.push((0,A.z3)("tests-lost",`The\
re is no JUnit report at ${(0,E.TL)(n)}, so nothing shows that tests ran.`))}return u});const e=[];for(const n of(0,P.Am)(i)){const[u,d]=[f().relative(O,n),await(0,$.ts)(n)];if(d instanceof c.HR)a.push(
(0,A.z3)("bad-report",d.about(u)));else e.push({...d,file:u})}return{reports:e,problems:a}}function U(O){const s=Math.max(...O.map(({seconds:a})=>a));const r=O.reduce((a,{gpus:i,seconds:e})=>a+i*e,0);
return`The longest shard took ${(0,E.p0)(s)}.${r>0?` GPU time used: ${(0,E.p0)(r)}.`:""}`}async function W({cwd:O,settings:s}){const r=s.reports.length>0?s.reports:[f().join(s["build-dir"],"junit")];const a=s["\
junit-file"]&&f().resolve(O,s["junit-file"]);const{reports:i,problems:e}=await M(O,r,a);const[n]=i;if(!n)return{report:(0,o.EI)({diagnostics:e})};const u=I(i);const d=[...e,...u?[(0,A.z3)("tests-lost",
u,{hint:i.every(({split:D})=>D===n.split)?void 0:h})]:[],...i.flatMap(({file:D,errors:K})=>K.map(L=>(0,A.z3)("bad-build",`${D}: ${L}`)))];const C=_(i);const x={split:n.split,shard:{index:1,count:1},gpus:Math.
max(...i.map(({gpus:D})=>D)),seconds:i.reduce((D,{seconds:K})=>D+K,0),errors:d.map(({message:D})=>D),results:C};const j=[(0,l.L)(`Tests of ${(0,E.hS)(i.length,"shard")}`,C),(0,o.EI)({diagnostics:d,notes:[
U(i)]}),...a?[(0,y.U)(a,x)]:[]];return{report:(0,o.kg)(j),junitFile:a}}}),8211:(function(S,R,t){t.d(R,{aW:function(){return h},fK:function(){return W},ts:function(){return O},Az:function(){return l}});
var v=t(3342);var f=t(578);var P=t(2560);var $=t.n(P);var E=t(1650);;const g=2e5;class p extends Error{}async function m(s,r,a){const i=[];const e=$().parser(true);e.onopentag=({name:n,attributes:u})=>{
if(i.length===0&&!r.includes(n))return;const d={name:n,attributes:u,children:[],text:""};i.at(-1)?.children.push(d);i.push(d)};e.onclosetag=()=>{const n=i.pop();if(n&&i.length===0)a(n)};e.ontext=e.oncdata=
n=>{const u=i.at(-1);if(u)u.text=(u.text+n).slice(-g)};e.onerror=({message:n})=>{throw new p(`it is not XML, or is cut short (${n.split("\n",1).join("")}, line ${e.line+1})`)};try{for await(const n of(0,
E.w7)(s))e.write(n);e.close();return void 0}catch(n){if(n instanceof p||(0,E.Or)(n))return new v.HR(n.message);throw n}}function _(s,r){return s?.children.find(a=>a.name===r)}function I(s){return s.replace(
/[&<>"]/g,r=>`&#${r.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function T(s){return Object.entries(s).map(([r,a])=>a===void 0?"":` ${r}="${I(String(a))}"`).join("")}
;const A="cmake-rig.";const c={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const o=["flakyFailure","rerunFailure"];function l({index:s,count:r}){return`shard-${s}-of-${r}`}function y({
name:s,outcome:r,reason:a,seconds:i,output:e,place:n,failedAttempts:u}){const d=L=>`<system-out>${I(L)}</system-out>`;const C=r==="passed"?"flakyFailure":"rerunFailure";const x=L=>`<${C}${T({message:L.
reason,time:L.seconds})}>${d(L.output)}</${C}>`;const j=c[r];const D=[...j?[`<${j}${T({message:a})}/>`]:[],...u.map(x),d(e)];const K=T({name:s,classname:s,time:Number(i.toFixed(3)),file:n?.file,line:n?.
line});return`  <testcase${K}>
${D.map(L=>`    ${L}
`).join("")}  </testcase>
`}function h({split:s,shard:r,gpus:a,seconds:i,errors:e,results:n}){const u=j=>n.filter(D=>D.outcome===j).length;const d=T({name:l(r),tests:n.length,failures:u("failed"),errors:u("lost"),skipped:u("sk\
ipped"),time:n.reduce((j,D)=>j+D.seconds,0).toFixed(3)});const C={split:s,shard:r.index,shards:r.count,tests:n.length,gpus:a,seconds:i.toFixed(3)};const x=[...Object.entries(C),...e.map(j=>["error",j])].
map(([j,D])=>`    <property${T({name:A+j,value:D})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${d}>
  <properties>
${x.join("")}  </properties>
${n.map(y).join("")}</testsuite>
`}function M(s,r){return{reason:r?.attributes.message??"",seconds:Number(s.attributes.time)||0,output:_(s,"system-out")?.text??""}}function U(s){const{name:r="",status:a,file:i,line:e}=s.attributes;const n=[
"failed","lost","skipped"].find(d=>_(s,c[d]));const u=s.children.filter(d=>o.includes(d.name));return{...M(s,n&&_(s,c[n])),name:r,outcome:n??(a==="disabled"||a==="notrun"?"skipped":"passed"),failedAttempts:u.
map(d=>M(d,d)),place:i===void 0?void 0:{file:i,line:Number(e)||void 0}}}async function W(s,r){const a=[];const i=await m(s,["testcase","property"],e=>{if(e.name==="testcase")r(U(e));else a.push(e.attributes)});
return i??(e=>a.flatMap(n=>n.name===A+e?n.value??"":[]))}async function O(s){const r=[];const a=await W(s,d=>r.push(d));if(a instanceof v.HR)return a;const i=d=>Number(a(d)[0])||0;const[e,...n]=a("spl\
it");const u={index:i("shard"),count:i("shards")};if(!e||n.length>0||!(u.index>=1&&u.index<=u.count&&u.count<=f.b.shards)){return new v.HR("it is not the JUnit report of one shard, as `cmake-rig test`\
 writes it")}if(r.length!==i("tests")){return new v.HR(`it has ${r.length} of its ${i("tests")} results, so it was changed after the run`)}return{split:e,shard:u,gpus:i("gpus"),seconds:i("seconds"),errors:a(
"error"),results:r}}}),3401:(function(S,R,t){t.d(R,{I:function(){return E}});var v=t(6760);var f=t.n(v);var P=t(3382);var $=t(1650);function E(g,p){const m=f().resolve(g,p);if($.aq.isFile(m))return[m];
const _={absolute:true,dot:true,expandDirectories:false};const I=$.aq.isFolder(m)?(0,P.AZ)("**/*.xml",{..._,cwd:m}):(0,P.AZ)((0,$.sq)(p),{..._,cwd:g});return I.map(T=>f().normalize(T)).sort()}}),415:(function(S,R,t){
t.d(R,{C2:function(){return E},Mr:function(){return f},nG:function(){return $},pJ:function(){return g},s8:function(){return P}});var v=t(968);function f(p,m,_){return{name:p,outcome:m,reason:_,seconds:0,
output:"",failedAttempts:[]}}function P({outcome:p,failedAttempts:m}){return p==="passed"&&m.length>0}function $(p){return(0,v.$z)(p,({name:m})=>m)}function E(p,m){return[...new Map([...$(p),...$(m)]).
values()].flat()}function g(p){return p.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),5828:(function(S,R,t){t.d(R,{L:function(){return A}});var v=t(415);var f=t(2869);var P=t(
5324);var $=t(8850);const E=10;function g(c,o){return c.filter(l=>l.outcome===o)}function p({name:c,reason:o,output:l,place:y,failedAttempts:h}){const M=h.length>0?` ${h.length+1} times`:"";const U=`${c}\
 failed${M}: ${o.replace(/\.$/,"")}.`;return(0,f.z3)("test-failed",U,{...y,test:c,output:(0,v.pJ)(l)})}function m({name:c,place:o,failedAttempts:l}){const{reason:y="",output:h=""}=l[0]??{};const M=`${c}\
 passed only at attempt ${l.length+1}. At first it failed: ${y}.`;return(0,f.$e)("test-flaky",M,{...o,test:c,output:(0,v.pJ)(h)})}function _(c){if(c.length===0)return[];const o=(0,P.KE)(c.map(({name:l,
reason:y})=>`${l} (${y})`));return[(0,f.z3)("tests-lost",`There is no result for ${(0,P.hS)(c.length,"test")}: ${o}.`)]}function I(c){const o=(h,M)=>({title:h,columns:["Test","Why"],rows:g(c,M).map(({
name:U,reason:W})=>[U,W])});const l=c.filter(v.s8).map(({name:h,failedAttempts:M})=>[h,String(M.length+1)]);const y=c.filter(({outcome:h,seconds:M})=>h!=="skipped"&&M>0).sort((h,M)=>M.seconds-h.seconds).
slice(0,E).map(({name:h,seconds:M})=>[h,M.toFixed(2)]);return[o("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:l},{title:"Slowest tests",columns:["Test","Seconds"],rows:y},
o("Skipped tests","skipped")].filter(({rows:h})=>h.length>0)}function T(c){const o=y=>g(c,y).length;const l=c.filter(v.s8).length;return[`${o("passed")} passed${l>0?` (${l} of them flaky)`:""}`,`${o("\
failed")} failed`,`${o("skipped")} skipped`,...o("lost")>0?[`${o("lost")} without a result`]:[]].join(", ")}function A(c,o){return(0,$.EI)({diagnostics:[..._(g(o,"lost")),...g(o,"failed").map(p),...o.
filter(v.s8).map(m)],notes:[`${c}: ${T(o)}.`],listings:I(o)})}}),8655:(function(S,R,t){t.d(R,{DW:function(){return m},QD:function(){return A},W:function(){return c},hV:function(){return _},nM:function(){
return T},v$:function(){return I}});var v=t(3024);var f=t.n(v);var P=t(8161);var $=t.n(P);var E=t(6760);var g=t.n(E);var p=t(1650);function m(){const o=[process.env.RUNNER_TEMP].find(l=>l&&f().existsSync(
l));return f().mkdtempSync(g().join(o??$().tmpdir(),"cmake-rig-"))}function _(o,l,y=420){f().mkdirSync(o,{recursive:true});for(const[h,M]of Object.entries(l)){f().writeFileSync(g().join(o,h),M,{mode:y})}}
function I(o){f().rmSync(o,{recursive:true,force:true})}function T(o){(0,p.CD)(()=>{f().unlinkSync(o)})}function A(o,l){f().mkdirSync(o,{recursive:true});return f().mkdtempSync(g().join(o,l))}function c(o,l){
f().renameSync(o,l)}})};;
