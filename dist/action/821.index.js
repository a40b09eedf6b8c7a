"use strict";exports.id=821;exports.ids=[821];exports.modules={5465:(function(W,x,o){o.d(x,{L:function(){return y},U:function(){return A}});var E=o(6760);var $=o.n(E);var D=o(2915);var R=o(2869);var d=o(3342);var T=o(
8850);var p=o(1650);var m=o(8655);function y(O){const _=(0,p.z3)(()=>{(0,m.hV)($().dirname(O),{})});return _ instanceof d.HR?new d.g7([(0,R.z3)("write-failed",_.about("junit-file"))]):void 0}function A(O,_){
const c=(0,p.z3)(()=>{(0,m.hV)($().dirname(O),{[$().basename(O)]:(0,D.aW)(_)})});return c instanceof d.HR?(0,T.EI)({diagnostics:[(0,R.z3)("write-failed",c.about("junit-file"))]}):(0,T.EI)({notes:[`JUn\
it report: ${O}`]})}}),3821:(function(W,x,o){o.d(x,{S:function(){return L},B:function(){return C},mergeReports:function(){return u}});var E=o(6760);var $=o.n(E);var D=o(968);var R=o(2915);var d=o(5324);
var T=o(8406);;const p={skipped:0,passed:1,lost:3,failed:4};function m(s){return s.reduce((t,i)=>Math.max(t,(0,T.s8)(i)?2:p[i.outcome]),0)}function y(s){const t=new Map;for(const{results:i}of s){for(const[
n,r]of(0,T.nG)(i)){const a=t.get(n);if(!a||m(r)>m(a))t.set(n,r)}}return[...t.values()].flat()}function A(s){const t=[...(0,D.$z)(s.filter(({commit:e})=>e),({commit:e})=>e)];if(t.length>1){const e=t.map(
([f,g])=>`${g[0]?.file??""} is of ${f.slice(0,12)}`);return`The reports come from ${t.length} different commits, so some are left from an earlier run: ${(0,d.KE)(e,5)}.`}const i=[...(0,D.$z)(s,({split:e,
shard:f})=>`${e} ${f.count}`).values()];if(i.length>1){const e=i.map(f=>(0,d.KE)(f.map(({file:g})=>g),3));return`The reports come from ${i.length} different splits, so some tests may have run in no sh\
ard: ${(0,d.KE)(e.map(f=>`(${f})`),5)}.`}const n=s[0]?.shard.count??0;const r=new Set(s.map(({shard:e})=>e.index));const a=Array.from({length:n},(e,f)=>f+1).filter(e=>!r.has(e));if(a.length===0)return void 0;
return`The run has ${(0,d.hS)(n,"shard")}, but there is no report of shard ${(0,d.KE)(a.map(String))}.`}var O=o(7162);var _=o(2869);var c=o(3342);var l=o(8850);var v=o(5828);var j=o(5465);;const h="Gi\
ve every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";async function M(s,t,i){const n=[];const r=t.flatMap(e=>{const f=(0,O.I)(s,e).filter(
g=>g!==i);if(f.length===0){n.push((0,_.z3)("tests-lost",`There is no JUnit report at ${(0,d.TL)(e)}, so nothing shows that tests ran.`))}return f});const a=[];for(const e of(0,D.Am)(r)){const[f,g]=[$().
relative(s,e),await(0,R.ts)(e)];if(g instanceof c.HR)n.push((0,_.z3)("bad-report",g.about(f)));else a.push({...g,file:f})}return{reports:a,problems:n}}async function L(s,t,i){const{reports:n,problems:r}=await M(
s,t,i);const a=A(n);const e=(0,D.Am)(n.map(({split:g})=>g)).length>1?h:void 0;const f=[...r,...a?[(0,_.z3)("tests-lost",a,{hint:e})]:[],...n.flatMap(({file:g,errors:U})=>U.map(P=>(0,_.z3)("bad-build",
`${g}: ${P}`)))];return{reports:n,results:y(n),diagnostics:f}}function C(s){return s.reduce((t,{gpus:i,seconds:n})=>t+i*n,0)}function S(s){const t=Math.max(...s.map(({seconds:n})=>n));const i=C(s);return`\
The longest shard took ${(0,d.p0)(t)}.${i>0?` GPU time used: ${(0,d.p0)(i)}.`:""}`}async function u({cwd:s,settings:t}){const i=t.reports.length>0?t.reports:[$().join(t["build-dir"],"junit")];const n=t["\
junit-file"]&&$().resolve(s,t["junit-file"]);const{reports:r,results:a,diagnostics:e}=await L(s,i,n);const[f]=r;if(!f)return{report:(0,l.EI)({diagnostics:e})};const g={split:f.split,commit:f.commit,shard:{
index:1,count:1},gpus:Math.max(...r.map(({gpus:P})=>P)),seconds:r.reduce((P,{seconds:I})=>P+I,0),errors:e.map(({message:P})=>P),results:a};const U=[(0,v.L)(`Tests of ${(0,d.hS)(r.length,"shard")}`,a),
(0,l.EI)({diagnostics:e,notes:[S(r)]}),...n?[(0,j.U)(n,g)]:[]];return{report:(0,l.kg)(U),junitFile:n}}}),5828:(function(W,x,o){o.d(x,{L:function(){return _},s:function(){return O}});var E=o(8406);var $=o(
2869);var D=o(5324);var R=o(8850);const d=10;function T(c,l){return c.filter(v=>v.outcome===l)}function p({name:c,reason:l,output:v,place:j,failedAttempts:h}){const M=h.length>0?` ${h.length+1} times`:
"";const L=`${c} failed${M}: ${l.replace(/\.$/,"")}.`;return(0,$.z3)("test-failed",L,{...j,test:c,output:(0,E.pJ)(v)})}function m({name:c,place:l,failedAttempts:v}){const{reason:j="",output:h=""}=v[0]??
{};const M=`${c} passed only at attempt ${v.length+1}. At first it failed: ${j}.`;return(0,$.$e)("test-flaky",M,{...l,test:c,output:(0,E.pJ)(h)})}function y(c){if(c.length===0)return[];const l=(0,D.KE)(
c.map(({name:v,reason:j})=>`${v} (${j})`));return[(0,$.z3)("tests-lost",`There is no result for ${(0,D.hS)(c.length,"test")}: ${l}.`)]}function A(c){const l=(h,M)=>({title:h,columns:["Test","Why"],rows:T(
c,M).map(({name:L,reason:C})=>[L,C])});const v=c.filter(E.s8).map(({name:h,failedAttempts:M})=>[h,String(M.length+1)]);const j=c.filter(({outcome:h,seconds:M})=>h!=="skipped"&&M>0).sort((h,M)=>M.seconds-
h.seconds).slice(0,d).map(({name:h,seconds:M})=>[h,M.toFixed(2)]);return[l("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:v},{title:"Slowest tests",columns:["Test","Sec\
onds"],rows:j},l("Skipped tests","skipped")].filter(({rows:h})=>h.length>0)}function O(c){const l=j=>T(c,j).length;const v=c.filter(E.s8).length;return[`${l("passed")} passed${v>0?` (${v} of them flak\
y)`:""}`,`${l("failed")} failed`,`${l("skipped")} skipped`,...l("lost")>0?[`${l("lost")} without a result`]:[]].join(", ")}function _(c,l){return(0,R.EI)({diagnostics:[...y(T(l,"lost")),...T(l,"failed").
map(p),...l.filter(E.s8).map(m)],notes:[`${c}: ${O(l)}.`],listings:A(l)})}}),2915:(function(W,x,o){o.d(x,{aW:function(){return h},fK:function(){return C},ts:function(){return S},Az:function(){return v}});
var E=o(3342);var $=o(578);var D=o(2560);var R=o.n(D);var d=o(1650);;const T=2e5;class p extends Error{}async function m(u,s,t){const i=[];const n=R().parser(true);n.onopentag=({name:r,attributes:a})=>{
if(i.length===0&&!s.includes(r))return;const e={name:r,attributes:a,children:[],text:""};i.at(-1)?.children.push(e);i.push(e)};n.onclosetag=()=>{const r=i.pop();if(r&&i.length===0)t(r)};n.ontext=n.oncdata=
r=>{const a=i.at(-1);if(a)a.text=(a.text+r).slice(-T)};n.onerror=({message:r})=>{throw new p(`it is not XML in UTF-8, or is cut short (${r.split("\n",1).join("")}, line ${n.line+1})`)};try{for await(const r of(0,
d.w7)(u))n.write(r);n.close();return void 0}catch(r){if(r instanceof p||(0,d.Or)(r))return new E.HR(r.message);throw r}}function y(u,s){return u?.children.find(t=>t.name===s)}function A(u){return u.replace(
/[&<>"]/g,s=>`&#${s.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function O(u){return Object.entries(u).map(([s,t])=>t===void 0?"":` ${s}="${A(String(t))}"`).join("")}
;const _="cmake-rig.";const c={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const l=["flakyFailure","rerunFailure"];function v({index:u,count:s}){return`shard-${u}-of-${s}`}function j({
name:u,outcome:s,reason:t,seconds:i,output:n,place:r,failedAttempts:a}){const e=K=>`<system-out>${A(K)}</system-out>`;const f=s==="passed"?"flakyFailure":"rerunFailure";const g=K=>`<${f}${O({message:K.
reason,time:K.seconds})}>${e(K.output)}</${f}>`;const U=c[s];const P=[...U?[`<${U}${O({message:t})}/>`]:[],...a.map(g),e(n)];const I=O({name:u,classname:u,time:Number(i.toFixed(3)),file:r?.file,line:r?.
line});return`  <testcase${I}>
${P.map(K=>`    ${K}
`).join("")}  </testcase>
`}function h({split:u,commit:s,shard:t,gpus:i,seconds:n,errors:r,results:a}){const e=P=>a.filter(I=>I.outcome===P).length;const f=O({name:v(t),tests:a.length,failures:e("failed"),errors:e("lost"),skipped:e(
"skipped"),time:a.reduce((P,I)=>P+I.seconds,0).toFixed(3)});const g={split:u,commit:s,shard:t.index,shards:t.count,tests:a.length,gpus:i,seconds:n.toFixed(3)};const U=[...Object.entries(g),...r.map(P=>[
"error",P])].map(([P,I])=>`    <property${O({name:_+P,value:I})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${f}>
  <properties>
${U.join("")}  </properties>
${a.map(j).join("")}</testsuite>
`}function M(u,s){const t=Number(u.attributes.time);return{reason:s?.attributes.message??"",seconds:Number.isFinite(t)?t:0,output:y(u,"system-out")?.text??""}}function L(u){const{name:s="",status:t,file:i,
line:n}=u.attributes;const r=["failed","lost","skipped"].find(e=>y(u,c[e]));const a=u.children.filter(e=>l.includes(e.name));return{...M(u,r&&y(u,c[r])),name:s,outcome:r??(t==="disabled"||t==="notrun"?
"skipped":"passed"),failedAttempts:a.map(e=>M(e,e)),place:i===void 0?void 0:{file:i,line:Number(n)||void 0}}}async function C(u,s){const t=[];const i=await m(u,["testcase","property"],n=>{if(n.name===
"testcase")s(L(n));else t.push(n.attributes)});return i??(n=>t.flatMap(r=>r.name===_+n?r.value??"":[]))}async function S(u){const s=[];const t=await C(u,e=>s.push(e));if(t instanceof E.HR)return t;const i=e=>Number(
t(e)[0])||0;const[n,...r]=t("split");const a={index:i("shard"),count:i("shards")};if(!n||r.length>0||!(a.index>=1&&a.index<=a.count&&a.count<=$.b.shards)){return new E.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(s.length!==i("tests")){return new E.HR(`it has ${s.length} of its ${i("tests")} results, so it was changed after the run`)}return{split:n,shard:a,commit:t(
"commit")[0]??"",gpus:i("gpus"),seconds:i("seconds"),errors:t("error"),results:s}}}),7162:(function(W,x,o){o.d(x,{I:function(){return d}});var E=o(6760);var $=o.n(E);var D=o(3382);var R=o(1650);function d(T,p){
const m=$().resolve(T,p);if(R.aq.isFile(m))return[m];const y={absolute:true,dot:true,expandDirectories:false};const A=R.aq.isFolder(m)?(0,D.AZ)("**/*.xml",{...y,cwd:m}):(0,D.AZ)((0,R.sq)(p),{...y,cwd:T});
return A.map(O=>$().normalize(O)).sort()}}),8406:(function(W,x,o){o.d(x,{C2:function(){return d},Mr:function(){return $},nG:function(){return R},pJ:function(){return T},s8:function(){return D}});var E=o(
968);function $(p,m,y){return{name:p,outcome:m,reason:y,seconds:0,output:"",failedAttempts:[]}}function D({outcome:p,failedAttempts:m}){return p==="passed"&&m.length>0}function R(p){return(0,E.$z)(p,({
name:m})=>m)}function d(p,m){return[...new Map([...R(p),...R(m)]).values()].flat()}function T(p){return p.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}})};;
