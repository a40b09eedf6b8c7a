"use strict";exports.id=7;exports.ids=[7,821];exports.modules={5465:(function(Y,H,o){o.d(H,{L:function(){return C},U:function(){return W}});var P=o(6760);var I=o.n(P);var N=o(2915);var A=o(2869);var O=o(3342);var y=o(
8850);var l=o(1650);var j=o(8655);function C(M){const w=(0,l.z3)(()=>{(0,j.hV)(I().dirname(M),{})});return w instanceof O.HR?new O.g7([(0,A.z3)("write-failed",w.about("junit-file"))]):void 0}function W(M,w){
const d=(0,l.z3)(()=>{(0,j.hV)(I().dirname(M),{[I().basename(M)]:(0,N.aW)(w)})});return d instanceof O.HR?(0,y.EI)({diagnostics:[(0,A.z3)("write-failed",d.about("junit-file"))]}):(0,y.EI)({notes:[`JUn\
it report: ${M}`]})}}),3821:(function(Y,H,o){o.d(H,{S:function(){return z},B:function(){return U},mergeReports:function(){return $}});var P=o(6760);var I=o.n(P);var N=o(968);var A=o(2915);var O=o(5324);
var y=o(8406);;const l={skipped:0,passed:1,lost:3,failed:4};function j(a){return a.reduce((i,m)=>Math.max(i,(0,y.s8)(m)?2:l[m.outcome]),0)}function C(a){const i=new Map;for(const{results:m}of a){for(const[
u,f]of(0,y.nG)(m)){const g=i.get(u);if(!g||j(f)>j(g))i.set(u,f)}}return[...i.values()].flat()}function W(a){const i=[...(0,N.$z)(a.filter(({commit:c})=>c),({commit:c})=>c)];if(i.length>1){const c=i.map(
([v,R])=>`${R[0]?.file??""} is of ${v.slice(0,12)}`);return`The reports come from ${i.length} different commits, so some are left from an earlier run: ${(0,O.KE)(c,5)}.`}const m=[...(0,N.$z)(a,({split:c,
shard:v})=>`${c} ${v.count}`).values()];if(m.length>1){const c=m.map(v=>(0,O.KE)(v.map(({file:R})=>R),3));return`The reports come from ${m.length} different splits, so some tests may have run in no sh\
ard: ${(0,O.KE)(c.map(v=>`(${v})`),5)}.`}const u=a[0]?.shard.count??0;const f=new Set(a.map(({shard:c})=>c.index));const g=Array.from({length:u},(c,v)=>v+1).filter(c=>!f.has(c));if(g.length===0)return void 0;
return`The run has ${(0,O.hS)(u,"shard")}, but there is no report of shard ${(0,O.KE)(g.map(String))}.`}var M=o(7162);var w=o(2869);var d=o(3342);var b=o(8850);var p=o(5828);var L=o(5465);;const S="Gi\
ve every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";async function x(a,i,m){const u=[];const f=i.flatMap(c=>{const v=(0,M.I)(a,c).filter(
R=>R!==m);if(v.length===0){u.push((0,w.z3)("tests-lost",`There is no JUnit report at ${(0,O.TL)(c)}, so nothing shows that tests ran.`))}return v});const g=[];for(const c of(0,N.Am)(f)){const[v,R]=[I().
relative(a,c),await(0,A.ts)(c)];if(R instanceof d.HR)u.push((0,w.z3)("bad-report",R.about(v)));else g.push({...R,file:v})}return{reports:g,problems:u}}async function z(a,i,m){const{reports:u,problems:f}=await x(
a,i,m);const g=W(u);const c=(0,N.Am)(u.map(({split:R})=>R)).length>1?S:void 0;const v=[...f,...g?[(0,w.z3)("tests-lost",g,{hint:c})]:[],...u.flatMap(({file:R,errors:F})=>F.map(D=>(0,w.z3)("bad-build",
`${R}: ${D}`)))];return{reports:u,results:C(u),diagnostics:v}}function U(a){return a.reduce((i,{gpus:m,seconds:u})=>i+m*u,0)}function V(a){const i=Math.max(...a.map(({seconds:u})=>u));const m=U(a);return`\
The longest shard took ${(0,O.p0)(i)}.${m>0?` GPU time used: ${(0,O.p0)(m)}.`:""}`}async function $({cwd:a,settings:i}){const m=i.reports.length>0?i.reports:[I().join(i["build-dir"],"junit")];const u=i["\
junit-file"]&&I().resolve(a,i["junit-file"]);const{reports:f,results:g,diagnostics:c}=await z(a,m,u);const[v]=f;if(!v)return{report:(0,b.EI)({diagnostics:c})};const R={split:v.split,commit:v.commit,shard:{
index:1,count:1},gpus:Math.max(...f.map(({gpus:D})=>D)),seconds:f.reduce((D,{seconds:B})=>D+B,0),errors:c.map(({message:D})=>D),results:g};const F=[(0,p.L)(`Tests of ${(0,O.hS)(f.length,"shard")}`,g),
(0,b.EI)({diagnostics:c,notes:[V(f)]}),...u?[(0,L.U)(u,R)]:[]];return{report:(0,b.kg)(F),junitFile:u}}}),5828:(function(Y,H,o){o.d(H,{L:function(){return w},s:function(){return M}});var P=o(8406);var I=o(
2869);var N=o(5324);var A=o(8850);const O=10;function y(d,b){return d.filter(p=>p.outcome===b)}function l({name:d,reason:b,output:p,place:L,failedAttempts:S}){const x=S.length>0?` ${S.length+1} times`:
"";const z=`${d} failed${x}: ${b.replace(/\.$/,"")}.`;return(0,I.z3)("test-failed",z,{...L,test:d,output:(0,P.pJ)(p)})}function j({name:d,place:b,failedAttempts:p}){const{reason:L="",output:S=""}=p[0]??
{};const x=`${d} passed only at attempt ${p.length+1}. At first it failed: ${L}.`;return(0,I.$e)("test-flaky",x,{...b,test:d,output:(0,P.pJ)(S)})}function C(d){if(d.length===0)return[];const b=(0,N.KE)(
d.map(({name:p,reason:L})=>`${p} (${L})`));return[(0,I.z3)("tests-lost",`There is no result for ${(0,N.hS)(d.length,"test")}: ${b}.`)]}function W(d){const b=(S,x)=>({title:S,columns:["Test","Why"],rows:y(
d,x).map(({name:z,reason:U})=>[z,U])});const p=d.filter(P.s8).map(({name:S,failedAttempts:x})=>[S,String(x.length+1)]);const L=d.filter(({outcome:S,seconds:x})=>S!=="skipped"&&x>0).sort((S,x)=>x.seconds-
S.seconds).slice(0,O).map(({name:S,seconds:x})=>[S,x.toFixed(2)]);return[b("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:p},{title:"Slowest tests",columns:["Test","Sec\
onds"],rows:L},b("Skipped tests","skipped")].filter(({rows:S})=>S.length>0)}function M(d){const b=L=>y(d,L).length;const p=d.filter(P.s8).length;return[`${b("passed")} passed${p>0?` (${p} of them flak\
y)`:""}`,`${b("failed")} failed`,`${b("skipped")} skipped`,...b("lost")>0?[`${b("lost")} without a result`]:[]].join(", ")}function w(d,b){return(0,A.EI)({diagnostics:[...C(y(b,"lost")),...y(b,"failed").
map(l),...b.filter(P.s8).map(j)],notes:[`${d}: ${M(b)}.`],listings:W(b)})}}),2915:(function(Y,H,o){o.d(H,{aW:function(){return S},fK:function(){return U},ts:function(){return V},Az:function(){return p}});
var P=o(3342);var I=o(578);var N=o(2560);var A=o.n(N);var O=o(1650);;const y=2e5;class l extends Error{}async function j($,a,i){const m=[];const u=A().parser(true);u.onopentag=({name:f,attributes:g})=>{
if(m.length===0&&!a.includes(f))return;const c={name:f,attributes:g,children:[],text:""};m.at(-1)?.children.push(c);m.push(c)};u.onclosetag=()=>{const f=m.pop();if(f&&m.length===0)i(f)};u.ontext=u.oncdata=
f=>{const g=m.at(-1);if(g)g.text=(g.text+f).slice(-y)};u.onerror=({message:f})=>{throw new l(`it is not XML in UTF-8, or is cut short (${f.split("\n",1).join("")}, line ${u.line+1})`)};try{for await(const f of(0,
O.w7)($))u.write(f);u.close();return void 0}catch(f){if(f instanceof l||(0,O.Or)(f))return new P.HR(f.message);throw f}}function C($,a){return $?.children.find(i=>i.name===a)}function W($){return $.replace(
/[&<>"]/g,a=>`&#${a.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function M($){return Object.entries($).map(([a,i])=>i===void 0?"":` ${a}="${W(String(i))}"`).join("")}
;const w="cmake-rig.";const d={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const b=["flakyFailure","rerunFailure"];function p({index:$,count:a}){return`shard-${$}-of-${a}`}function L({
name:$,outcome:a,reason:i,seconds:m,output:u,place:f,failedAttempts:g}){const c=J=>`<system-out>${W(J)}</system-out>`;const v=a==="passed"?"flakyFailure":"rerunFailure";const R=J=>`<${v}${M({message:J.
reason,time:J.seconds})}>${c(J.output)}</${v}>`;const F=d[a];const D=[...F?[`<${F}${M({message:i})}/>`]:[],...g.map(R),c(u)];const B=M({name:$,classname:$,time:Number(m.toFixed(3)),file:f?.file,line:f?.
line});return`  <testcase${B}>
${D.map(J=>`    ${J}
`).join("")}  </testcase>
`}function S({split:$,commit:a,shard:i,gpus:m,seconds:u,errors:f,results:g}){const c=D=>g.filter(B=>B.outcome===D).length;const v=M({name:p(i),tests:g.length,failures:c("failed"),errors:c("lost"),skipped:c(
"skipped"),time:g.reduce((D,B)=>D+B.seconds,0).toFixed(3)});const R={split:$,commit:a,shard:i.index,shards:i.count,tests:g.length,gpus:m,seconds:u.toFixed(3)};const F=[...Object.entries(R),...f.map(D=>[
"error",D])].map(([D,B])=>`    <property${M({name:w+D,value:B})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${v}>
  <properties>
${F.join("")}  </properties>
${g.map(L).join("")}</testsuite>
`}function x($,a){const i=Number($.attributes.time);return{reason:a?.attributes.message??"",seconds:Number.isFinite(i)?i:0,output:C($,"system-out")?.text??""}}function z($){const{name:a="",status:i,file:m,
line:u}=$.attributes;const f=["failed","lost","skipped"].find(c=>C($,d[c]));const g=$.children.filter(c=>b.includes(c.name));return{...x($,f&&C($,d[f])),name:a,outcome:f??(i==="disabled"||i==="notrun"?
"skipped":"passed"),failedAttempts:g.map(c=>x(c,c)),place:m===void 0?void 0:{file:m,line:Number(u)||void 0}}}async function U($,a){const i=[];const m=await j($,["testcase","property"],u=>{if(u.name===
"testcase")a(z(u));else i.push(u.attributes)});return m??(u=>i.flatMap(f=>f.name===w+u?f.value??"":[]))}async function V($){const a=[];const i=await U($,c=>a.push(c));if(i instanceof P.HR)return i;const m=c=>Number(
i(c)[0])||0;const[u,...f]=i("split");const g={index:m("shard"),count:m("shards")};if(!u||f.length>0||!(g.index>=1&&g.index<=g.count&&g.count<=I.b.shards)){return new P.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(a.length!==m("tests")){return new P.HR(`it has ${a.length} of its ${m("tests")} results, so it was changed after the run`)}return{split:u,shard:g,commit:i(
"commit")[0]??"",gpus:m("gpus"),seconds:m("seconds"),errors:i("error"),results:a}}}),7162:(function(Y,H,o){o.d(H,{I:function(){return O}});var P=o(6760);var I=o.n(P);var N=o(3382);var A=o(1650);function O(y,l){
const j=I().resolve(y,l);if(A.aq.isFile(j))return[j];const C={absolute:true,dot:true,expandDirectories:false};const W=A.aq.isFolder(j)?(0,N.AZ)("**/*.xml",{...C,cwd:j}):(0,N.AZ)((0,A.sq)(l),{...C,cwd:y});
return W.map(M=>I().normalize(M)).sort()}}),8406:(function(Y,H,o){o.d(H,{C2:function(){return O},Mr:function(){return I},nG:function(){return A},pJ:function(){return y},s8:function(){return N}});var P=o(
968);function I(l,j,C){return{name:l,outcome:j,reason:C,seconds:0,output:"",failedAttempts:[]}}function N({outcome:l,failedAttempts:j}){return l==="passed"&&j.length>0}function A(l){return(0,P.$z)(l,({
name:j})=>j)}function O(l,j){return[...new Map([...A(l),...A(j)]).values()].flat()}function y(l){return l.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),1007:(function(Y,H,o){o.
r(H);o.d(H,{runStep:function(){return Ft}});var P=o(8161);var I=o.n(P);var N=o(6760);var A=o.n(N);var O=o(3360);var y=o(2869);var l=o(3342);var j=o(8850);var C=o(1650);var W=o(6906);var M=o(8655);var w=o(
968);var d=o(4903);var b=o(578);var p=o(351);;const L={runners:(0,d.uK)(p.Yj,"[]","JSON: a list of runs-on values, or of objects with runs-on and their own settings."),shards:(0,d.uK)((0,p.nd)({min:1,
max:b.b.shards}),1,"How many jobs share the tests of each runner.")};const S={"check-runner":(0,d.uK)(p.Yj,"ubuntu-latest","Where the check and the result run."),...L,setup:(0,d.lq)(p.Yj,"A bash scrip\
t to run before the environment is resolved."),build:(0,d.lq)(p.Yj,'A bash script that builds. By default, cmake -C "$CMAKE_RIG_CACHE" and cmake --build.'),"min-gpus":(0,d.uK)((0,p.nd)({min:0}),1,"Fai\
l a runner that has fewer GPUs, so that it cannot pass by testing nothing."),submodules:(0,d.uK)((0,p.Yq)(["false","true","recursive"]),"false","Whether to check out submodules."),lfs:(0,d.uK)(p.zM,false,
"Whether to download Git LFS files."),"fetch-depth":(0,d.uK)((0,p.nd)({min:0}),1,"How many commits to fetch. 0 fetches all."),"timeout-minutes":(0,d.uK)((0,p.nd)({min:1}),360,"The time limit of each b\
uild job and each test job."),"compiler-cache":(0,d.uK)(p.zM,false,"Compile with ccache, and keep its cache between runs."),"allow-forks":(0,d.uK)(p.zM,false,"Let code from forks reach the runners."),
"untested-forks":(0,d.uK)((0,p.Yq)(["fail","pass"]),"fail","The result for a fork's pull request that was not tested."),"action-repository":(0,d.lq)(p.Yj,"Where cmake-rig is, on a host that does not t\
ell a workflow its own repository."),"action-ref":(0,d.lq)(p.Yj,"The commit of cmake-rig to run there.")};const x=null;var z=o(3589);var U=o(5324);var V=o(395);var $=o(8376);var a=o(5552);var i=o(6092);
;const m=(0,p.Pf)(a.yy["gpu-archs"].type,t=>{const e=(0,V.r)(t);return e instanceof l.HR?e:t});const u={name:p.Yj,"cmake-args":$.CH,setup:p.Yj,shards:S.shards.type,optional:p.zM,"gpu-archs":m,"gpus-pe\
r-test":a.yy["gpus-per-test"].type,"min-gpus":a.yy["min-gpus"].type,"ctest-args":a.yy["ctest-args"].type};const f=["runs-on","build-on","container","env",...Object.keys(u)];const g=["image","options",
"env","volumes","ports","credentials"];const c="must be a label, a list of labels, or a group with labels";function v(t){return typeof t==="object"&&t!==null&&!Array.isArray(t)}function R(t){return typeof t===
"string"||typeof t==="number"||typeof t==="boolean"?String(t):void 0}function F(t){const e=v(t)&&Object.keys(t).every(r=>r==="group"||r==="labels");const n=(e?Object.values(t):[t]).flat();const s=r=>typeof r===
"string"&&r.trim()!=="";return n.length>0&&n.every(s)?n:void 0}function D(t){const e={};for(const[n,s]of Object.entries(u)){const r=t[n];if(r===void 0)continue;const h=n==="gpu-archs"&&Array.isArray(r)?
r.join():R(r);const E=h===void 0?new l.HR("it must be one string"):s.parse(h);if(E instanceof l.HR)return new l.HR(`${n}: ${E.reason}`,E.suggestion);e[n]=h??""}return e}function B(t={}){if(!v(t))return new l.
HR('env must be an object, such as {"NCCL_DEBUG": "WARN"}');const e=Object.keys(t).find(n=>!i.nN.test(n)||(0,i.Bs)(n)||R(t[n])===void 0);if(e!==void 0){return new l.HR(`env: ${(0,U.TL)(e)} is not a va\
riable that can be set, or its value is not text`)}return Object.fromEntries(Object.entries(t).map(([n,s])=>[n,R(s)??""]))}function J(t=""){if(typeof t==="string")return t?{image:t}:void 0;const e=Object.
keys(v(t)?t:{}).find(s=>!g.includes(s));if(e!==void 0)return(0,l.a)(e,g);const n=s=>(v(s)?Object.values(s):[s].flat()).every(r=>R(r)!==void 0);return v(t)&&t.image&&Object.values(t).every(n)?t:new l.HR(
"container must be an image, or an object that has one")}function pt(t,e,n,s){const r=Object.keys(t).find(Q=>!f.includes(Q));if(r!==void 0)return(0,l.a)(r,f);const{"runs-on":h,"build-on":E}=t;if(!F(h))
return new l.HR(`runs-on ${c}`);if(E!==void 0&&!F(E))return new l.HR(`build-on ${c}`);const[T,k,K]=[D(t),B(t.env),J(t.container)];if(T instanceof l.HR)return T;if(k instanceof l.HR)return k;if(K instanceof
l.HR)return K;if(E!==void 0&&!T["gpu-archs"]&&!s.knowsArchs){return new l.HR("build-on needs gpu-archs, as the machine that builds has no GPU to detect")}const X=Number(T.shards??s.shards);return{number:e,
name:n,runsOn:h,buildOn:E,container:K,env:k,shards:X,isOptional:p.zM.parse(T.optional??"")===true,settings:T}}function gt(t,e){let n;try{n=JSON.parse(t)}catch(r){return new l.HR(`it is not valid JSON,\
 such as ["gpu-runner"] (${r.message})`)}if(!Array.isArray(n))return new l.HR('it must be a JSON list, such as ["gpu-runner"]');const s=[];for(const[r,h]of n.entries()){const E=v(h)&&!F(h)?h:{"runs-on":h};
const T=R(E.name)??F(E["runs-on"])?.join(", ");const k=pt(E,r+1,T??"",e);if(k instanceof l.HR){return new l.HR(`in item ${r+1}${T?` (${T})`:""}, ${k.reason}`,k.suggestion)}s.push(k)}return s};function Ot(t){
return Object.fromEntries(Object.entries(JSON.parse(t)).map(([e,n])=>[e,R(n)??""]))}function et(t){return new l.g7([(0,y.z3)("bad-usage",t.about("runners"))])}function vt(t){const{values:e,problems:n}=(0,
d.Tt)(S,h=>t[h],h=>`Input ${h}`);if(n.length>0)return new l.g7(n);const s=Boolean(t["gpu-archs"])||t["gpu-vendor"]==="none";const r=gt(e.runners,{shards:e.shards,knowsArchs:s});return r instanceof l.HR?
et(r):{inputs:t,values:e,runners:r}}function st(t){return(0,z.o)(JSON.stringify(t),12)}function $t(t){const e=Object.entries(t).filter(([n])=>!["allow-forks","base"].includes(n));return`cmake-rig-${st(
e.sort(([n],[s])=>(0,w.n6)(n,s)))}`}var Et=o(5015);;const yt="A maintainer can read the change, and then push its commit to a branch of this repository, or run it with allow-forks. If a merge queue te\
sts it, set untested-forks to pass.";function ot({values:t,runners:e}){if(e.length===0)return void 0;const{isFromFork:n,isPullRequestTarget:s}=new Et.WorkflowEvent;const r=n&&t["untested-forks"]==="pa\
ss"?y.lm:y.z3;if(s){const h="The tests were not run, as under pull_request_target the checkout does not have the change.";return r("not-tested",h,{hint:"Run them in a workflow that starts on pull_requ\
est."})}if(!n||t["allow-forks"])return void 0;return r("not-tested","The tests were not run, as the code comes from a fork.",{hint:yt})};const rt=256;const bt=/(?<=^|\s)--(?:gpus|device|runtime|group-add)(?:=|\s+)(?:'[^']*'|"[^"]*"|\S)+/g;
function it({number:t,name:e,runsOn:n,container:s,settings:r,isOptional:h}){const E=r["cmake-args"]??"";return{name:e,"runs-on":n,container:s??"","cmake-args":E,optional:h,runner:t,compiles:true}}function jt(t){
const e=t.reduce((n,{shards:s})=>n+s,0);if(e>rt){return new l.HR(`they have ${e} shards in all, which is more than GitHub's limit of ${rt} jobs`)}return t.flatMap(n=>{const{name:s,shards:r,buildOn:h}=n;
return Array.from({length:r},(E,T)=>({...it(n),name:`${s}, shard ${T+1} of ${r}`,shard:T+1,shards:r,compiles:h===void 0}))})}function Rt(t){return t.filter(({buildOn:e})=>e!==void 0).map(e=>{const n=R(
e.container?.options)?.replace(bt,"").trim()||void 0;return{...it(e),"runs-on":e.buildOn,container:e.container?{...e.container,options:n}:""}})}function at({container:t}){const e=t&&t.credentials;return v(
e)&&!e.password}function Tt(t){const{image:e,options:n,env:s,volumes:r=[],ports:h=[],credentials:E}=t.container||{};const T=(X,Q)=>[Q].flat().map(Bt=>`${X} ${JSON.stringify(String(Bt))}`);const k=Object.
entries(v(s)?s:{}).map(([X,Q])=>`${X}=${R(Q)??""}`);const K=[R(n)??"",...T("--env",k),...T("--volume",r),...T("--publish",h)];return{...t,container:{image:e,credentials:E,options:[...K,"--label cmake-\
rig"].join(" ").trim()}}}var _=o(3821);var ut=o(5828);;const ct="This host cannot store artifacts. So each shard builds for itself, shards are balanced without timings, and the result goes by the jobs\
 alone.";async function At(t,e){const n=await(0,_.S)(t,[`runner-${e.number}-*.xml`]);const s=[(0,y.z3)("tests-lost","No shard has left a report. See the logs of its jobs.")];const{diagnostics:r,listings:h}=(0,
ut.L)(e.name,n.results);const E=[...n.reports.length>0?n.diagnostics:s,...r];return{...n,runner:e,report:(0,j.EI)({diagnostics:E,listings:h})}}const lt=({report:t})=>t.diagnostics.some(y.bJ);function Mt({
runner:t,report:e}){return e.diagnostics.map(n=>({...n,severity:t.isOptional&&(0,y.bJ)(n)?"warning":n.severity,message:`${t.name}: ${n.message}`}))}function It(t){const e=t.map(n=>[n.runner.name,lt(n)?
`failed${n.runner.isOptional?" (optional)":""}`:"passed",(0,ut.s)(n.results),(0,U.p0)(Math.max(0,...n.reports.map(({seconds:s})=>s))),(0,U.p0)((0,_.B)(n.reports))]);return{title:"Runners",columns:["Ru\
nner","Result","Tests","Longest shard","GPU time"],rows:e}}function St(t){const e=t.flatMap(({runner:n,report:s})=>s.listings.map(r=>({runner:n,...r})));return[...(0,w.$z)(e,({title:n})=>n)].filter(([
n])=>n!=="Skipped tests").map(([n,s])=>({title:n,columns:["Runner",...s[0]?.columns??[]],rows:s.flatMap(({runner:r,rows:h})=>h.map(E=>[r.name,...E]))}))}function Ct(t){const e=(0,w.$z)(t.flatMap(({results:s})=>s),
({name:s})=>s);const n=[...e].filter(([,s])=>s.every(({outcome:r})=>r==="skipped")).map(([s,r])=>[s,(0,w.Am)(r.map(({reason:h})=>h)).join("; ")]);return n.length>0?[{title:"Tests that ran on no runner",
columns:["Test","Why"],rows:n}]:[]}function ft(t){const e=Object.entries(t).filter(([,s])=>s?.result!=="success"&&s?.result!=="skipped");const n=Object.entries(t).some(([s,r])=>s.startsWith("test")&&r?.
result!=="skipped");if(e.length===0&&!n)return[(0,y.z3)("not-tested","No test job was started.")];return e.map(([s,r])=>(0,y.z3)("not-tested",`A ${s} job ended with "${r?.result??""}". See its log.`))}
async function Pt(t,e,n){const s=(...T)=>(0,j.EI)({diagnostics:T});if(e.check?.result!=="success"){return s((0,y.z3)("not-tested","The check did not pass. See its summary."))}if(t.runners.length===0){
return(0,j.EI)({notes:["The check passed. There are no runners to test on."]})}const r=ot(t);if(r)return s(r);if(e.check.outputs?.["has-artifacts"]!=="true"){return s(...ft(e),(0,y.$e)("github-api",ct))}
const h=await Promise.all(t.runners.map(T=>At(n,T)));const E=(0,U.p0)((0,_.B)(h.flatMap(({reports:T})=>T)));return(0,j.kg)([s(...h.flatMap(Mt),...h.some(lt)?[]:ft(e)),(0,j.EI)({notes:[`Tested on ${(0,
U.hS)(h.length,"runner")}. GPU time used: ${E}.`],listings:[It(h),...St(h),...Ct(h)]})])}var dt=o(4433);var wt=o(2892);;const tt="cmake-rig-timings";const ht="CMAKE_RIG_FOLDER";const nt=".cmake-rig";const mt="\
archive/build.tar.gz";const xt=["variables","options","library-path"];const Z=t=>A().join(process.env[ht]??"",t);function q(t,e=[]){return(0,wt.i)(n=>t[n]??"",e)}function G(...t){return t.length>0?(0,
dt.Q)((0,j.EI)({diagnostics:t})):Promise.resolve(0)}async function Dt(t){const e=Boolean(t.paths)||/^\s*(?:\[\s*\]\s*)?$/.test(t.runners??"");const n={tasks:"check","github-token":O.getInput("github-t\
oken")};const s=await q({...t,...n},e?[]:["nothing-to-check"]);(0,M.v$)(tt);(0,M.hV)(tt,{"about.txt":"The JUnit reports of an earlier run, to balance shards by.\n"});return s}function Nt(t){const e=O.
getInput("has-artifacts")==="true";const n=t.runners.map(r=>e?r:{...r,buildOn:void 0});const s=jt(n);if(s instanceof l.HR)return G(...et(s).findings);if(ot(t))return G();for(const[r,h]of Object.entries(
{build:Rt(n),test:s})){O.setOutput(r,JSON.stringify(h.filter(E=>!at(E))));O.setOutput(`${r}-with-login`,JSON.stringify(h.filter(at).map(Tt)))}return e||s.length===0?G():G((0,y.$e)("github-api",ct))}function Kt(){
for(const t of C.aq.list(nt)){if(t!=="dist")(0,M.v$)(A().join(nt,t))}(0,M.hV)(nt,{".gitignore":"*\n"})}function Lt(){const t=C.aq.read(A().join(I().homedir(),".gitconfig"))??"";(0,M.hV)(I().homedir(),
{".gitconfig":`${t}
[safe]
	directory = *
`})}function Ht({runners:t},{runner:e,shard:n,container:s},r){Kt();if(s)Lt();const h={...t[e-1]?.env,[ht]:(0,M.DW)(),CMAKE_RIG_JOB:n?"test":"build"};for(const[E,T]of Object.entries(h))O.exportVariable(
E,T);O.setOutput("setup",r.setup??"");O.setOutput("cores",I().availableParallelism());return G()}async function kt({values:t},e,n){if(t["compiler-cache"]&&e.compiles){if(!(0,W.K7)((0,W.g8)(process.cwd()),
"ccache")){return G((0,y.z3)("bad-environment","compiler-cache is on, but ccache is not on PATH.",{hint:"Install it in setup, or in the image."}))}for(const s of["C","CXX","CUDA","HIP"]){O.exportVariable(
`CMAKE_${s}_COMPILER_LAUNCHER`,"ccache")}O.exportVariable("CCACHE_DIR",A().join(I().homedir(),".cache","cmake-rig-ccache"));O.exportVariable("CCACHE_BASEDIR",process.cwd())}return q({...n,tasks:"env",
"min-gpus":e.shard?n["min-gpus"]:"0"})}function Wt({runner:t,shard:e=1,shards:n=1,compiles:s},r){const[h,E]=[Z("timings"),Z("report")];const T=C.aq.list(h).filter(K=>K.startsWith(`runner-${t}-`)).sort();
const k=`runner-${t}-shard-${e}.${st(T.map(K=>C.aq.read(A().join(h,K))))}.xml`;for(const K of C.aq.list(E))if(K!==k)(0,M.nM)(A().join(E,K));return q({...r,...Object.fromEntries(xt.map(K=>[K,""])),tasks:"\
test",shard:`${e}/${n}`,archive:s?"":Z(mt),timings:T.map(K=>A().join(h,K)).join("\n"),"junit-file":A().join(E,k),"rerun-failed":String(C.aq.exists(A().join(E,k)))})}function Ut(t,e){const n=JSON.parse(
O.getInput("job"));const s={...e.inputs,...e.runners[n.runner-1]?.settings};if(t==="start")return Ht(e,n,s);if(t==="env")return kt(e,n,s);return t==="pack"?q({...s,tasks:"pack",archive:Z(mt)}):Wt(n,s)}
async function Ft(t){const e=Ot(O.getInput("call"));if(t==="check"){O.setOutput("id",$t(e));return Dt(e)}const n=vt(e);if(n instanceof l.HR)return G(...n.findings);if(t==="plan")return Nt(n);if(t!=="r\
esult")return Ut(t,n);const s=await Pt(n,JSON.parse(O.getInput("needs")),A().resolve(tt));return(0,dt.Q)(s,({test:r})=>r===void 0)}})};;
