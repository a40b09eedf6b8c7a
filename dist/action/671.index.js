"use strict";exports.id=671;exports.ids=[671,513];exports.modules={977:(function(Q,G,a){a.d(G,{E:function(){return D},x:function(){return T}});var B=a(3342);var A=a(5324);const T=31;function O(h){if(h.kind==="sequ\
ence")return h.parts.every(O);if(h.kind==="choice")return h.parts.some(O);return h.kind!=="byte"&&h.kind!=="+"}function N(h){return h==="*"||h==="+"||h==="?"}class y{text;mostGroups;offset=0;groups=0;constructor(c,d){
this.text=c;this.mostGroups=d}parse(){const c=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return c}choice(){const c=[this.sequence()];while(this.skip("|"))c.push(this.sequence());return{
kind:"choice",parts:c}}sequence(){const c=[];while(!["","|",")"].includes(this.peek()))c.push(this.repeated(this.atom()));return{kind:"sequence",parts:c}}repeated(c){const d=this.peek();if(!N(d))return c;
if(d!=="?"&&O(c))this.fail(`${d} repeats something that can be empty`);this.offset++;if(N(this.peek()))this.fail(`${this.peek()} follows ${d}`);return{kind:d,part:c}}atom(){const c=this.next();if(N(c))
this.fail(`${c} follows nothing`);if(c==="^")return{kind:"start"};if(c==="$")return{kind:"end"};if(c===".")return{kind:"byte",accepts:()=>true};if(c==="[")return this.set();if(c==="(")return this.group();
const d=c==="\\"?this.next():c;if(d==="")this.fail("it ends with a backslash");const $=d.charCodeAt(0);return{kind:"byte",accepts:m=>m===$}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const c=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return c}set(){const c=this.skip("^");const d=new Set;if(this.peek()==="]"||this.peek()==="\
-")d.add(this.next().charCodeAt(0));while(!this.skip("]")){const $=this.text.charCodeAt(this.offset-1);const m=this.next();if(m==="")this.fail("a [ is not closed");if(m==="-"&&this.peek()!=="]"&&this.
peek()!==""){const C=this.next().charCodeAt(0);if(C<$)this.fail("a range in [] runs backwards");for(let F=$+1;F<=C;F++)d.add(F)}else d.add(m.charCodeAt(0))}return{kind:"byte",accepts:$=>d.has($)!==c}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(c){const d=this.peek()===c;if(d)this.offset++;return d}fail(c){throw new B.mB(c,this.offset)}}function D(h,c=T){
const d=Buffer.from(h).toString("latin1");const $=(0,B.H2)(()=>new y(d,c).parse());return $ instanceof B.HR?new B.HR(`${(0,A.TL)(h)} is not a regular expression of CMake, because ${$.reason}`):$}}),2259:(function(Q,G,a){
a.d(G,{A7:function(){return C},Oj:function(){return h},S:function(){return c},WY:function(){return F},c3:function(){return m},d_:function(){return d},g1:function(){return V},gM:function(){return j}});
var B=a(2869);var A=a(3342);var T=a(5324);var O=a(351);var N=a(3915);const y={scalar:"a single value",list:"a list",map:"a map of keys and values"};function D(R){return R.kind==="scalar"&&R.isNull}function h(R,E,v,P){
if(R.kind===E)return true;const k=D(R)?"empty":y[R.kind];P(R,`${v} must be ${y[E]}, but is ${k}.`);return false}function c(R,E){return{schema:R.schema,read(v,P,k){const M=R.read(v,P,k);const I=M===void 0?
void 0:E(M);if(!(I instanceof A.HR))return I;k(v,I.about(P));return void 0}}}function d(R){const E={schema:R.schema,read:(v,P,k)=>h(v,"scalar",P,k)?v.text:void 0};return c(E,v=>R.parse(v))}function $(R){
return!R.includes(void 0)}function m(R){return{schema:{anyOf:[{type:"array",items:R.schema},R.schema]},read(E,v,P){const k=E.kind==="list"?E.items:[E];const M=k.map(I=>R.read(I,v,P));return $(M)?M:void 0}}}
function C(R,E=O.Yj){const v=d(E);return{schema:{type:"object",additionalProperties:R.schema},read(P,k,M){if(!h(P,"map",k,M))return void 0;const I=P.entries.map(S=>{const l=v.read(S.key,k,M);const r=R.
read(S.value,S.key.text,M);return l===void 0||r===void 0?void 0:[l,r]});return $(I)?new Map(I):void 0}}}function F(R,E){return{...E,schema:{description:R,...E.schema}}}function V(R,E=[]){const v=new Map(
Object.entries(R));const P=Object.fromEntries([...v].map(([k,M])=>[k,M.schema]));return{schema:{type:"object",properties:P,required:E,additionalProperties:false},read(k,M,I){if(!h(k,"map",M,I))return void 0;
const S=new Map;for(const{key:i,value:u}of k.entries){const w=v.get(i.text);if(!w){const b=(0,A.a)(i.text,[...v.keys()]);I(i,b.about(`Unknown key in ${M}`));S.set(b.suggestion??i.text,void 0);S.set(i.
text,void 0)}else if(!D(u))S.set(i.text,w.read(u,i.text,I))}const l=E.filter(i=>!S.has(i));if(l.length>0)I(k,`${M} needs ${(0,T.KE)(l)}.`);const r=l.length===0&&$([...S.values()]);return r?Object.fromEntries(
S):void 0}}}function j(R,E,v){const P=(0,N.h)(R.text);if(P instanceof A.HR){const l=`This is not valid YAML: ${P.reason}.`;const r="A value that has one of * [ ] { } , : # may need single quotes.";return{
value:void 0,problems:[(0,B.z3)(v,l,{...R.place(P.offset),hint:r})]}}const k=new Map;const M=(l,r)=>{const i=`${l.kind} ${l.offset}`;if(k.has(i))return;const u=R.place(l.offset,l.kind==="scalar"?l.end:
void 0);k.set(i,(0,B.z3)(v,r,u))};const I={kind:"map",offset:R.start,entries:[]};const S=E.read(P&&!D(P)?P:I,"the file",M);return{value:S,problems:[...k.values()]}}}),3915:(function(Q,G,a){a.d(G,{h:function(){
return D}});var B=a(3243);var A=a(3342);var T=a(578);var O=a(5324);class N{text;events;index=0;offset=0;size=0;anchors=new Map;constructor(c,d){this.text=c;this.events=d}document(){if(this.events[this.
index++]?.type!==B.hy.DOCUMENT)return void 0;const c=this.next();this.index++;const d=this.document();if(d&&!(d.kind==="scalar"&&d.isNull)){throw new A.mB("a second YAML document starts here, and only\
 one is read",d.offset)}return c}next(){const c=this.events[this.index++];if(!c||c.type===B.hy.POP||c.type===B.hy.DOCUMENT)return void 0;const d=c.anchorStart<0?"":this.text.slice(c.anchorStart,c.anchorEnd);
if(c.type===B.hy.ALIAS)return this.alias(d,c.anchorStart);if(c.tagStart>=0&&!this.text.startsWith("!!",c.tagStart)){throw new A.mB("! starts a YAML tag here; put the value in quotes",c.tagStart)}const $=this.
size;let m;if(c.type===B.hy.SCALAR){const C=(0,B.KE)(this.text,c);const F=c.style===B.jK.PLAIN&&/^(?:~|null)?$/.test(C);if(c.valueStart>=0)this.offset=c.valueStart;m={kind:"scalar",offset:this.offset,
end:c.valueEnd,text:C,isNull:F};this.grow(1+(C.length>>5),this.offset)}else{this.offset=c.start;this.grow(1,c.start);m=c.type===B.hy.SEQUENCE?this.list(c.start):this.map(c.start)}if(d)this.anchors.set(
d,{node:m,size:this.size-$});return m}alias(c,d){const $=this.anchors.get(c);if(!$)throw new A.mB(`no anchor ${(0,O.TL)(c)} is complete before here`,d);this.grow($.size,d);return $.node}grow(c,d){this.
size+=c;if(this.size<=T.b.yamlNodes)return;const $=`with its aliases expanded, the file passes the limit of ${T.b.yamlNodes} values`;throw new A.mB($,d)}list(c){const d=[];for(let $=this.next();$;$=this.
next())d.push($);return{kind:"list",offset:c,items:d}}map(c){const d=new Map;const $=[];for(let m=this.next();m;m=this.next()){const C=this.next()??m;if(m.kind!=="scalar")throw new A.mB("a key must be\
 plain text",m.offset);if(d.has(m.text))throw new A.mB(`${(0,O.TL)(m.text)} is given twice`,m.offset);if(m.text!=="<<")d.set(m.text,{key:m,value:C});else $.push(C)}for(const m of $.flatMap(C=>C.kind===
"list"?C.items:C)){if(m.kind!=="map")throw new A.mB("<< can only merge a map",m.offset);for(const C of m.entries){if(!d.has(C.key.text))d.set(C.key.text,C)}}return{kind:"map",offset:c,entries:[...d.values()]}}}
function y(h,c){const d=h.mark?.position??0;const $=c.slice(c.lastIndexOf("\n",d)+1,d+1);if($.endsWith("${")){return new A.CM("inside { } or [ ], YAML needs quotes round a value with ${...}",d-1)}const m=/[\n :-]\u00a0/.
exec(c)?.index;if(m!==void 0){return new A.CM("this is a no-break space, which YAML does not take for a space",m+1)}return new A.CM(h.reason,d)}function D(h){try{const c=(0,B.PH)(h,{maxDepth:T.b.yamlNesting});
return(0,A.H2)(()=>new N(h,c).document())}catch(c){if(c instanceof B.tB)return y(c,h);throw c}}}),5828:(function(Q,G,a){a.d(G,{Lc:function(){return R},VC:function(){return F},sv:function(){return j}});
var B=a(968);var A=a(8406);var T=a(2869);var O=a(5324);var N=a(8850);const y=10;const D=3;const h=500;function c(E,v){return E.filter(P=>P.outcome===v)}function d({name:E,reason:v,output:P,place:k,command:M,
failedAttempts:I}){const S=I.length>0?` ${I.length+1} times`:"";const l=`${(0,O.ml)(E,h)} failed${S}: ${v.replace(/\.$/,"")}.`;return(0,T.z3)("test-failed",l,{...k,test:E,output:(0,A.pJ)(P),command:M})}
function $(E){return[...(0,B.$z)(E,v=>v.cause??v).values()].flatMap(v=>{const[P,...k]=v;if(!P||v.length<D)return v.map(d);const M=(0,O.KE)(k.map(({name:I})=>(0,O.ml)(I,h)),5);return{...d(P),hint:`${k.
length} more tests failed in the same way: ${M}.`}})}function m({name:E,place:v,failedAttempts:P}){const{reason:k="",output:M=""}=P[0]??{};const I=`${E} passed only at attempt ${P.length+1}. At first \
it failed: ${k}.`;return(0,T.$e)("test-flaky",I,{...v,test:E,output:(0,A.pJ)(M)})}function C(E){if(E.length===0)return[];const v=E.toSorted((k,M)=>M.seconds-k.seconds);const P=(0,O.KE)(v.map(({name:k,
reason:M})=>`${k} (${M})`));return[(0,T.z3)("tests-lost",`There is no result for ${(0,O.hS)(E.length,"test")}: ${P}.`)]}const F="Skipped tests";function V(E){const v=(M,I)=>({title:M,columns:["Test","\
Why"],rows:c(E,I).map(({name:S,reason:l})=>[S,l])});const P=E.filter(A.s8).map(({name:M,failedAttempts:I})=>[M,String(I.length+1)]);const k=E.filter(({outcome:M,seconds:I})=>M!=="skipped"&&I>0).sort((M,I)=>I.
seconds-M.seconds).slice(0,y).map(({name:M,seconds:I})=>[M,I.toFixed(2)]);return[v("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:P},{title:"Slowest tests",columns:["Te\
st","Seconds"],rows:k},v(F,"skipped")].filter(({rows:M})=>M.length>0)}function j(E){const v=k=>c(E,k).length;const P=E.filter(A.s8).length;return[`${v("passed")} passed${P>0?` (${P} of them flaky)`:""}`,
`${v("failed")} failed`,`${v("skipped")} skipped`,...v("lost")>0?[`${v("lost")} without a result`]:[]].join(", ")}function R(E,v){return(0,N.EI)({diagnostics:[...C(c(v,"lost")),...$(c(v,"failed")),...v.
filter(A.s8).map(m)],notes:[`${E}: ${j(v)}.`],listings:V(v)})}}),8758:(function(Q,G,a){a.d(G,{S:function(){return M},B:function(){return I}});var B=a(6760);var A=a.n(B);var T=a(968);var O=a(2869);var N=a(
3342);var y=a(5324);var D=a(5962);var h=a(8406);var c=a(4884);;const d={skipped:0,passed:1,flaky:2,lost:3,failed:4};function $(S){return S.reduce((l,r)=>Math.max(l,d[(0,h.s8)(r)?"flaky":r.outcome]),0)}
function m(S){const l=new Map;for(const{results:r}of S){for(const[i,u]of(0,h.$H)(r)){const w=l.get(i);if(!w||$(u)>$(w))l.set(i,u)}}return[...l.values()].flat()}function C(S,l,r){const i=[...(0,T.$z)(S,
r)];if(i.length<2)return void 0;const u=i.map(([b,[p]])=>`${p?.file??""} ${b}`);const w=`The reports come from ${i.length} different ${l}, so they are not of one run: ${(0,y.KE)(u,5)}.`;return(0,O.z3)(
"tests-lost",w)}function F(S){const l=S.filter(({provenance:r})=>r.commit);return C(l,"commits",({provenance:r})=>`is of ${r.commit.slice(0,12)}`)??C(l,"states of the sources",({provenance:{changes:r}})=>r?
`has the uncommitted changes ${r.slice(0,8)}`:"has no uncommitted changes")??C(S,"configurations",({provenance:r})=>`is of ${r.configuration||"none"}`)}function V(S){const l=[...(0,T.$z)(S,({split:p,shard:K})=>`${p}\
 ${K.count}`).values()];const[r,i]=l.map(([p])=>p);if(!r||!i)return void 0;const u=l.map(p=>`(${(0,y.KE)(p.map(({file:K})=>K),3)})`);const w=`The reports come from ${l.length} different splits, so som\
e tests may have run in no shard: ${(0,y.KE)(u,5)}. ${(0,c.bk)(r,i)}`;const b="Give every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.";return(0,
O.z3)("tests-lost",w.trimEnd(),{hint:b})}function j(S){const l=S[0]?.shard.count??0;const r=new Set(S.map(({shard:u})=>u.index));const i=Array.from({length:l},(u,w)=>w+1).filter(u=>!r.has(u));if(i.length===
0)return void 0;return(0,O.z3)("tests-lost",`The run has ${(0,y.hS)(l,"shard")}, but there is no report of shard ${(0,y.KE)(i.map(String))}.`)}function R(S,l){const r=Math.max(...S.map(w=>w.mostGpus));
const i=l.filter(({gpusNeeded:w=Infinity})=>w<=r).map(({name:w})=>w);if(i.length===0)return void 0;const u=`These tests were skipped on a runner with too few GPUs, although another shard's runner had \
enough: ${(0,y.KE)(i)}.`;return(0,O.z3)("tests-lost",u,{hint:"Run all shards on runners with equally many GPUs."})}function E(S,l){return F(S)??V(S)??j(S)??R(S,l)}var v=a(7162);;async function P(S,l,r){
const i=new Map;const u=[];for(const w of(0,T.Am)(l)){let b=false;for(const p of(await(0,v.I)(S,w)).filter(K=>K!==r)){const[K,W]=[A().relative(S,p),await(0,D.t)(p)];if(!(W instanceof N.HR)&&W.isMerged&&
p!==A().resolve(S,w)){continue}b=true;if(W instanceof N.HR)u.push((0,O.z3)("bad-report",W.about(K)));else i.set(p,{...W,file:K})}if(!b){u.push((0,O.z3)("tests-lost",`There is no JUnit report of a shar\
d at ${(0,y.TL)(w)}, so nothing shows that tests ran.`))}}return{reports:[...i.values()],problems:u}}function k(S){const l=S.flatMap(({shard:r,warnings:i})=>i.map(u=>({...u,shard:r})));return[...(0,T.
$z)(l,({message:r})=>r).values()].flatMap(([r,...i])=>{if(!r)return[];const u=(0,T.Am)([r,...i].map(({shard:b})=>b.index)).sort((b,p)=>b-p);const w=`${u.length>1?"Shards":"Shard"} ${(0,y.KE)(u.map(String),
8)}: `;return(0,O.$e)(r.code,(r.shard.count>1?w:"")+r.message)})}async function M(S,l,r){const{reports:i,problems:u}=await P(S,l,r);const w=m(i);const b=E(i,w);const p=i.flatMap(({file:K,errors:W})=>W.
map(z=>(0,O.z3)("bad-build",`${K}: ${z}`)));return{reports:i,results:w,diagnostics:[...u,...b?[b]:[],...p,...k(i)]}}function I(S){return S.reduce((l,{gpus:r,seconds:i})=>l+r*i,0)}}),4884:(function(Q,G,a){
a.d(G,{KY:function(){return D},bk:function(){return c},us:function(){return y}});var B=a(8522);var A=a.n(B);var T=a(5324);var O=a(3589);const N=256*1024*1024;function y(d){return(0,O.o)(JSON.stringify(
d),16)}function D(d){return(0,B.deflateRawSync)(JSON.stringify(d)).toString("base64")}function h(d){try{const $=(0,B.inflateRawSync)(Buffer.from(d,"base64"),{maxOutputLength:N});return new Map(JSON.parse(
$.toString()))}catch{return void 0}}function c(d,$){const[m,C]=[h(d.packedSplit),h($.packedSplit)];if(!m||!C)return"";const F=[...m.keys(),...C.keys()].find(R=>m.has(R)!==C.has(R));if(F!==void 0){const[
R,E]=m.has(F)?[d,$]:[$,d];return`${R.file} knows the test ${(0,T.TL)(F)}, and ${E.file} does not.`}const[V,j]=[...m].find(([R,E])=>C.get(R)!==E)??[];return V===void 0?"":`${d.file} has the test ${(0,T.
TL)(V)} in shard ${String(j)}, and ${$.file} has it in shard ${String(C.get(V))}.`}}),9589:(function(Q,G,a){a.d(G,{bQ:function(){return S},f3:function(){return c},yr:function(){return D}});var B=a(6760);
var A=a.n(B);var T=a(977);var O=a(3342);var N=a(5324);var y=a(1650);const D=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;const h=24*3600*1e3;function c(l,r){const i=/^\d\d?:\d\d/.test(l)?Date.
parse(`${r.toDateString()} ${l}`):NaN;return i-Math.floor((i-r.getTime())/h)*h}const d=l=>l;const $=(l,r)=>A().resolve(r,l);const m=l=>{const r=(0,T.E)(l);return r instanceof O.HR?r:l.replace(/^-/,"\\-")};
function C(l,r){return i=>l.test(i)?i:new O.HR(`${(0,N.TL)(i)} is not ${r}`)}const F=C(/^\d+$/,"a whole number");const V=(l,r)=>/^[\d,]+$/.test(l)||!y.aq.isFile(A().resolve(r,l))?C(/^[\d,]+$/,"a list \
of test numbers, or a file that has one")(l,r):$(l,r);const j=l=>Number.isNaN(c(l,new Date))?new O.HR(`${(0,N.TL)(l)} is not a time of day, such as 7:00:00 or 7:00:00 -0400`):l;const R=[{names:["--tes\
ts-regex","-R"],value:m},{names:["--exclude-regex","-E"],value:m},{names:["--label-regex","-L"],value:m},{names:["--label-exclude","-LE"],value:m},{names:["--fixture-exclude-any","-FA"],value:m},{names:[
"--fixture-exclude-setup","-FS"],value:m},{names:["--fixture-exclude-cleanup","-FC"],value:m},{names:["--tests-from-file"],value:$,since:"3.29"},{names:["--exclude-from-file"],value:$,since:"3.29"},{names:[
"--tests-information","-I"],value:V},{names:["--union","-U"],value:d,bare:"ON"}];const E=[{names:["--build-config","-C"],value:d},{names:["--parallel","-j"],value:C(/^\d*$/,"a whole number"),bare:""},
{names:["--resource-spec-file"],value:$},{names:["--timeout"],value:C(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-time"],value:j},{names:["--test-load"],value:F},{names:["--repea\
t"],value:C(D,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:C(/^[1-9]\d*$/,"a whole number from 1")},{names:["--stop-on-failure"]},{names:["--sched\
ule-random"]},{names:["--schedule-random-seed"],value:F},{names:["--interactive-debug-mode"],value:d},{names:["--overwrite"],value:C(/=/,"of the form Name=value")},{names:["--no-tests"],value:C(/^(?:error|ignore)$/,
"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:["--output-log","-O"],value:$},{names:["--output-junit"],value:$}];const v=(l,r={})=>l.
split(/\s+/).map(i=>({...r,names:[i]}));const P=[...v(`--output-on-failure --debug --no-label-summary --no-subproject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...v(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:d})];const k=[...v("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...v("--test-dir --\
build-dir --source-dir",{refusal:"build-dir names the build"}),...v("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...v("-N --show-only",{refusal:"it runs no tests. cma\
ke-rig's own option dry-run lists them"}),...v(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...v("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const M=new Map([...R.map(l=>({...l,isFilter:true})),...E,...P,...k].flatMap(l=>l.names.map(r=>[r,l])));function I(l,r,i){const[,u=l,w]=/^(-j)(\d+)$/.exec(l)??/^(-[^=]+)=([^]*)$/.
exec(l)??[];const b=M.get(u);if(!b){const J=u.startsWith("--")?(0,N.kp)(u,M.keys()):void 0;return new O.HR(`${(0,N.TL)(l)} is not a flag of CTest that cmake-rig knows`,J)}if(b.refusal)return new O.HR(
`${u} cannot be used, as ${b.refusal}`);const[p=u]=b.names;if(!b.value){return w===void 0?{...b,name:p,value:"",typed:[l],words:[p]}:new O.HR(`${u} takes no value`)}const K=b.bare!==void 0&&(r[0]?.startsWith(
"-")??true);const W=w??(K?b.bare:r.shift());if(W===void 0)return new O.HR(`${u} needs a value`);const z=b.value(W,i);if(z instanceof O.HR)return new O.HR(`${u}: ${z.reason}`);return{...b,name:p,value:z,
typed:[u,W],words:[p,z]}}function S(l,r){const i=[...l];const u=[];let w;for(let b=i.shift();b!==void 0&&b!=="--";b=i.shift()){const p=I(b,i,r);if(p instanceof O.HR)w??=p;else u.push(p)}return{flags:u,
forTests:i,problem:w}}}),2513:(function(Q,G,a){a.d(G,{Git:function(){return v}});var B=a(6760);var A=a.n(B);var T=a(3342);var O=a(5324);var N=a(968);var y=a(1650);var D=a(8902);;const h=[...["--litera\
l-pathspecs","-c","log.diffMerges=separate","-c","log.follow=false"],...["log","--stdin","--topo-order","--parents","--format=commit %H %P","-z"],...["--raw","-m","--root","--no-abbrev","--no-renames",
"--no-show-signature","--no-color"]];const c=/\n?(?:commit ([\w ]+)|:\d+ (\d+) \w+ (\w+) \w+\0([^\0]+))\0/gy;function d(l){const r=[];for(const[,i,u,w,b=""]of l.matchAll(c)){const[p="",...K]=i?.trim().
split(" ")??[];const W=r.at(-1);if(i===void 0)W?.changed.set(b,u?.startsWith("100")?w:void 0);else if(p!==W?.id)r.push({id:p,parents:K,changed:new Map})}return r}var $=a(9784);var m=a(9053);;const C=/^(?:[\da-f]{40}|[\da-f]{64})$/;
const F=/^origin\/(?!.*@\{)([^:*~^\s]+)$/;const V=["fetch","--quiet","--no-tags","--no-recurse-submodules"];const j=["--deepen=32","--deepen=256","--deepen=2048","--unshallow"];const R=/^(.+)\0 +ctime: .*\n +mtime: (\d+):(\d+)/gm;
const E={"120000":"link","160000":"checkout"};class v{root;fetchSettings;constructor(r,i=[]){this.root=r;this.fetchSettings=i}async resolve(r){if(C.test(r)){const K=await this.listPresent([r]);if(K instanceof
T.HR)return K;const W=K.size===0&&await this.fetch([r],await this.leastDepth());if(W)return W}const i=await this.lookUp(r);const u=F.exec(r)?.[1];const w=i instanceof T.HR||P();if(!u||!w)return i;const b=i instanceof
T.HR?await this.leastDepth():[];const p=await this.fetch([u==="HEAD"?u:`refs/heads/${u}`],b);return p??this.lookUp("FETCH_HEAD")}async mergeBase(r,i){for(const w of j){if(!await this.isShallow())break;
const b=await this.answer(["rev-list","--max-parents=0",`${r}...${i}`]);if(b==="")break;const p=await this.fetch([r,i],[w]);if(p)return p}const u=await this.answer(["merge-base",r,i]);return u??new T.
HR("the two branches share no commit")}parents=(0,N.RZ)(async()=>{const{stdout:r}=await this.git(["cat-file","commit","HEAD"]);const i=r.toString().split("\n\n",1).join("");return i.match(/(?<=^parent )\w+/gm)??
[]});async tree(r,i){const u=["ls-tree","-r","-z","--full-tree",r];return this.listedTree(u,/(\d+) \w+ (\w+)\t([^\0]+)\0/g,i)}async filesChangedSince(r){const i=["-r","--name-only","--no-renames","--i\
gnore-submodules=none","-z"];const u=await this.git(["diff-tree",...i,r,"HEAD","--"]);return u.status===0?u.stdout.toString().split("\0").filter(Boolean):I(u)}async log(r,i){const u=await this.git(h,M(
[r,"--",...i]));return u.status===0?d(u.stdout.toString()):I(u)}async checkoutTimes(r){const i=async p=>await this.answer(["--literal-pathspecs",...p,"--",...r])??"";const[u,w]=await Promise.all([i(["\
ls-files","--debug","-z"]),i(["diff-index","--cached","--name-only","-z","HEAD"])]);const b=new Map;for(const[,p="",K,W]of u.matchAll(R)){b.set(p,Number(K)*1e3+Math.floor(Number(W)/1e6))}for(const p of w.
split("\0"))b.delete(p);return b}async filesLeftOut(r){if(!this.hasStateFile("info/sparse-checkout"))return void 0;const i=["ls-files","-t","--stage","-z"];return this.listedTree(i,/(?<=^|\0)S (\d+) (\w+) 0\t([^\0]+)\0/g,
r)}async conflictedFiles(r,i){const u=new RegExp(`(?<=^|\\0)(\\d+) (\\w+) ${r}\\t([^\\0]+)\\0`,"g");return this.listedTree(["ls-files","--unmerged","-z"],u,i)}async openMerge(){if(this.hasStateFile("M\
ERGE_HEAD"))return this.mergeOf("HEAD","MERGE_HEAD");for(const i of["CHERRY_PICK_HEAD","REBASE_HEAD"]){if(this.hasStateFile(i))return{ancestor:`${i}^`,ours:"HEAD",theirs:i}}const r=/^commit (\w+)/m.exec(
this.readStateFile("SQUASH_MSG")??"")?.[1];return r===void 0?void 0:this.mergeOf("HEAD",r)}async mergeOf(r,i){const u=await this.answer(["merge-base",r,i]);return u===void 0?void 0:{ancestor:u,ours:r,
theirs:i}}async isNew(){return(await this.git(["rev-parse","--verify","--quiet","HEAD"])).status===1}readStateFile(r){const i=(0,D.q)(this.root);return i&&y.aq.read(A().join(i,r))}hasStateFile(r){return this.
readStateFile(r)!==void 0}async answer(r){const{status:i,stdout:u}=await this.git(r);return i===0?u.toString().trim():void 0}async listedTree(r,i,u){const w=await this.git(r);if(w.status!==0)return I(
w);const b=Array.from(w.stdout.toString().matchAll(i),([,z="",J="",_=""])=>({file:_,id:J,kind:E[z]??"file"}));const p=b.filter(({kind:z,file:J})=>z==="file"&&u(J));const K=await this.readBlobs((0,N.Am)(
p.map(({id:z})=>z)));if(K instanceof T.HR)return K;const W=new Map;for(const{file:z,id:J}of p){const _=K.get(J);if(!_)return new T.HR(`the checkout lacks its version of ${(0,O.TL)(z)}`);W.set(z,_)}return(0,
m.g7)(b.map(({file:z,kind:J})=>[z,J]),W)}async readBlobs(r){const i=await this.listPresent(["--objects","--stdin"],M(r));if(i instanceof T.HR)return i;const u=r.filter(p=>!i.has(p));const w=u.length>0&&
await this.fetchBlobs(u);if(w)return w;const b=await this.git(["cat-file","--batch"],M(r));return b.status===0?S(b.stdout):I(b)}async listPresent(r,i){const u=["--no-walk","--missing=allow-any","--ign\
ore-missing"];const w=await this.git(["rev-list",...u,...r],i);if(w.status!==0)return I(w);return new Set(w.stdout.toString().match(/^\w+/gm))}async lookUp(r){const i=["rev-parse","--verify","--quiet",
"--end-of-options",`${r}^{commit}`];const u=await this.git(i);if(u.status===1)return new T.HR(`git knows no commit ${(0,O.TL)(r)}`);return u.status===0?u.stdout.toString().trim():I(u)}async isShallow(){
return await this.answer(["rev-parse","--is-shallow-repository"])==="true"}async leastDepth(){return await this.isShallow()?["--depth=1"]:[]}async fetch(r,i){const u=await this.git([...V,...i,"origin",
...r]);return u.status===0?void 0:I(u)}async fetchBlobs(r){const i=["-c","fetch.negotiationAlgorithm=noop"];const u=[...i,...V,"--no-write-fetch-head","--stdin","origin"];const w=await this.git(u,M(r));
return w.status===0?void 0:I(w)}git(r,i){const u=P()?[`--git-dir=${A().join(this.root,".git")}`,`--work-tree=${this.root}`]:[];const w={...process.env,...k(this.fetchSettings)};return(0,$.e)("git",[...u,
...r],{cwd:this.root,input:i,variables:w})}}function P(){return Boolean(process.env.GITHUB_ACTIONS)}function k(l){const r=[["http.lowSpeedLimit","1"],["http.lowSpeedTime","30"],...l];const i=Number(process.
env.GIT_CONFIG_COUNT??0);const u={GIT_TERMINAL_PROMPT:"0",GIT_CONFIG_COUNT:String(i+r.length)};for(const[w,[b,p]]of r.entries()){u[`GIT_CONFIG_KEY_${i+w}`]=b;u[`GIT_CONFIG_VALUE_${i+w}`]=p}return u}function M(l){
return l.map(r=>`${r}
`).join("")}function I({stderr:l}){return new T.HR(l.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}function S(l){const r=new Map;for(let i=0;i<l.length;){const u=l.indexOf("\n",i)+1;const[
w="",,b]=l.toString("latin1",i,u).split(" ");if(b===void 0)break;r.set(w,l.subarray(u,u+Number(b)));i=u+Number(b)+1}return r}}),1095:(function(Q,G,a){a.d(G,{K:function(){return O}});var B=a(6760);var A=a.
n(B);var T=a(1650);function O(N){const y=T.aq.read("/proc/self/mountinfo")?.split("\n")??[];const D=h=>h.replace(/\\([0-7]{3})/g,(c,d)=>String.fromCharCode(parseInt(d,8)));return y.map(h=>D(h.split(" ")[4]??
"")).filter(h=>h===N||h.startsWith(N+A().sep))}}),9784:(function(Q,G,a){a.d(G,{e:function(){return A}});var B=a(2697);async function A(T,O,{cwd:N,variables:y=process.env,input:D}={}){const h=[];const c=[];
try{const d=await(0,B.m)(`"${T}"`,[...O],{cwd:N,env:y,input:D===void 0?void 0:Buffer.from(D),silent:true,ignoreReturnCode:true,listeners:{stdout:$=>h.push($),stderr:$=>c.push($)}});return{status:d,stdout:Buffer.
concat(h),stderr:Buffer.concat(c).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${T} cannot be started`}}}}),1671:(function(Q,G,a){a.r(G);a.d(G,{runStep:function(){return Ln}});
var B=a(6760);var A=a.n(B);var T=a(3360);var O=a(6275);var N=a(8416);var y=a(2869);var D=a(3342);var h=a(1650);var c=a(8655);var d=a(6092);var $=a(5481);var m=a(4903);var C=a(6021);var F=a(3589);var V=a(
578);var j=a(351);var R=a(5552);var E=a(5324);;function v(t){const n=(o,f)=>new D.HR(`the glob ${(0,E.TL)(t)} ${o}`,f);const e=o=>t.split(o).length;const s=t.replace(/^!/,"");if(/^- |^["']/.test(t))return n(
"is a line of text, so it needs no dash and no quotes");if(s===""||s.startsWith("/")||s.split("/").includes("..")){return n("is not a path from the root of the repository")}if(s.endsWith("/"))return n(
"names a folder, and not its files",`${t}**`);if(/\\\w|\\\*\*/.test(s))return n("has a backslash",t.replaceAll("\\","/"));return e("[")===e("]")&&e("{")===e("}")?void 0:n("has a bracket without its pa\
rtner")}const P=(0,j.Pf)(j.Yj,t=>v(t)??t,"glob");async function k(t){const{default:n}=await a.e(6).then(a.t.bind(a,4006,23));const e=t.map(s=>({isNegated:s.startsWith("!"),matches:n(s.replace(/^!/,"").
replace(/\*\*(?=[^/*])/g,"**/*"),{dot:true})}));return s=>e.findLast(({matches:o})=>o(s))?.isNegated===false};const M={runners:(0,m.uK)(j.Yj,"[]","YAML or JSON: a list of runs-on values, or of runners\
 with their own settings."),shards:(0,m.uK)((0,j.nd)({min:1,max:V.b.shards}),1,"How many jobs share the tests of each runner.")};const I={shards:M.shards,setup:(0,m.lq)(j.Yj,"A bash script that runs f\
irst. What it exports reaches the later steps."),build:(0,m.lq)(j.Yj,'A bash script that builds. By default, cmake -C "$CMAKE_RIG_CACHE" and cmake --build.'),"after-tests":(0,m.lq)(j.Yj,"A bash script\
 that runs after the tests of each shard, also if they failed."),artifacts:(0,m.uK)((0,j.p_)(j.Yj,"\n"),[],"Globs of files to keep, also after a failure."),"paths-ignore":(0,m.uK)((0,j.p_)(P,"\n"),[],
"Globs of files. A pull request that changes no other file is not built or tested."),"min-gpus":(0,m.uK)((0,j.nd)({min:0}),1,"Fail a runner that has fewer GPUs, so that it cannot pass by testing nothi\
ng."),submodules:(0,m.uK)((0,j.Yq)(["false","true","recursive"]),"false","Whether to check out submodules."),lfs:(0,m.uK)(j.zM,false,"Whether to download Git LFS files."),"fetch-depth":(0,m.uK)((0,j.nd)(
{min:0}),1,"How many commits to fetch. 0 fetches all."),"timeout-minutes":(0,m.uK)((0,j.nd)({min:1}),360,"The time limit of each build job and each test job, from its checkout on."),"compiler-cache":(0,
m.uK)(j.zM,false,"Compile with ccache, and keep its cache between runs.")};const S={"check-runner":(0,m.uK)(j.Yj,"ubuntu-latest","Where the check and the result run."),...M,...I,"allow-forks":(0,m.uK)(
j.zM,false,"Let code from forks reach the runners."),"untested-forks":(0,m.uK)((0,j.Yq)(["fail","pass"]),"fail","The result for a fork's pull request that was not tested."),"action-repository":(0,m.lq)(
j.Yj,"Where cmake-rig is, on a host that does not tell a workflow its own repository."),"action-ref":(0,m.lq)(j.Yj,"The commit of cmake-rig to run there.")};const l=["tasks","github-token","shard","ti\
mings","junit-file","rerun-failed","time-limit","dry-run","reports","archive"];function r(t){return Object.fromEntries(Object.entries(t).filter(([n])=>!l.includes(n)&&!(n in S)))}const i=r($.mc);const u={
...I,"working-directory":R.T8["working-directory"],"config-file":R.T8["config-file"],...r({...R.Br,...R.w3})};var w=a(1559);var b=a(395);var p=a(2259);var K=a(8376);var W=a(3915);;function z(t){return{
schema:{},read:(n,...e)=>t(n).read(n,...e)}}const J=(0,p.d_)(j.Yj);const _=(0,p.d_)((0,j.wC)(/\S/,"a label"));const ne=(0,p.S)((0,p.c3)(_),t=>t.length>0?t:new D.HR("it is empty"));const Mt=z(({kind:t})=>t===
"list"?ne:_);const se=(0,p.S)((0,p.g1)({group:_,labels:Mt}),t=>t.group??t.labels?t:new D.HR("it needs group or labels"));const ht=z(({kind:t})=>t==="map"?se:Mt);const oe=(0,j.Pf)(j.cG,t=>(0,d.Bs)(t)?new D.
HR(`${(0,E.TL)(t)} is a variable that cannot be set`):t);const At=(t=j.Yj)=>(0,p.S)((0,p.A7)(J,t),n=>Object.fromEntries(n));const re=(0,p.g1)({image:J,options:J,env:At(),volumes:(0,p.c3)(J),ports:(0,p.
c3)(J),credentials:(0,p.g1)({username:J,password:J},["username"])},["image"]);const ie=z(({kind:t})=>t==="map"?re:(0,p.S)(J,n=>({image:n})));function mt({type:t,default:n}){const e=t.isList&&t!==K.CH;
const s=e?(0,p.S)((0,p.c3)(J),o=>o.join("\n")):J;return(0,p.S)(s,o=>{const f=o===""&&n===void 0?o:t.parse(o);return f instanceof D.HR?f:o})}const ae=(0,j.Pf)(R.yy["gpu-archs"].type,t=>{const n=(0,b.r2)(
t);return n instanceof D.HR?n:t});const ce=(0,p.g1)({name:J,"runs-on":ht,"build-on":ht,container:ie,env:At(oe),optional:(0,p.d_)(j.zM),"cmake-args":mt({type:K.CH,default:[]}),...Object.fromEntries(Object.
entries(u).map(([t,n])=>[t,mt(n)])),"gpu-archs":mt({type:ae,default:[]})});const ue=t=>t.kind!=="map"||t.entries.every(({key:n})=>["group","labels"].includes(n.text));const le=z(t=>ue(t)?(0,p.S)(ht,n=>({
"runs-on":n})):ce);function fe(t){return(typeof t==="string"?[t]:Object.values(t).flat()).join(", ")}function de(t,n,e){const{"runs-on":s,"build-on":o}=t;const f=s??o;if(!f)return new D.HR("it needs r\
uns-on, or build-on if it only compiles");const g=Object.fromEntries(Object.entries(t).filter(([U])=>U in u));const x=[e,g].map(U=>U["paths-ignore"]??"").join("\n");const L={...e,...g,"paths-ignore":x};
if(o&&!L["gpu-archs"]&&L["gpu-vendor"]!=="none"){return new D.HR("build-on needs gpu-archs, as the machine that builds has no GPU to detect")}if(L.preset&&!L.build){return new D.HR("preset needs build\
, with commands such as cmake --preset")}return{number:n,name:t.name??fe(f),runsOn:s,buildOn:o,container:t.container?.image?t.container:void 0,env:t.env??{},isOptional:t.optional??false,cmakeArgs:t["c\
make-args"]??"",inputs:L,values:(0,m.Tt)(I,U=>L[U],String).values}}function he(t,n){const e=t.kind==="map"?t.entries:[];const[s]=["name","runs-on","build-on"].map(o=>e.find(({key:f})=>f.text===o)?.value).
flatMap(o=>o?.kind==="scalar"?o.text:[]);return s?`item ${n} (${s})`:`item ${n}`}function me(t,n){const e=[];const s=(x,L,U)=>{const{line:H,column:X=1}=new w.D("runners",t).place(x);const q=["runners",
U,`line ${H}`,`column ${X}`].filter(Boolean);e.push((0,y.z3)("bad-usage",`In ${q.join(", ")}: ${L}`))};const o=(0,W.h)(t);if(o instanceof D.HR)s(o.offset,o.about("it is not valid YAML or JSON"));else if(o?.
kind!=="list")s(0,'it must be a list, such as ["gpu-runner"].');const f=!(o instanceof D.HR)&&o?.kind==="list"?o.items:[];const g=f.flatMap((x,L)=>{const U=({offset:X},q)=>{s(X,q,he(x,L+1))};const H=(0,
p.S)(le,X=>de(X,L+1,n));return H.read(x,"the runner",U)??[]});return e.length>0?new D.g7(e):g};const It=t=>`Input ${t}`;function pe(t){const n=JSON.parse(t);const e=Object.keys({...S,...i});return Object.
fromEntries(e.map(s=>[s,String(n[s]??"")]))}function ge(t){const{values:n,problems:e}=(0,m.Tt)(S,o=>t[o],It);if(e.length>0)return new D.g7(e);const s=me(n.runners,t);return s instanceof D.HR?s:{inputs:t,
values:n,runners:s}}async function pt(t){const{values:n,problems:e}=(0,m.Tt)($.mc,s=>t[s],It);return e.length>0?new D.g7(e):(0,C.U8)(n)}function Dt(t){const n=Object.entries(t).filter(([e])=>!["allow-\
forks","base"].includes(e));return`cmake-rig-${(0,F.o)(JSON.stringify(n),12)}`}var gt=a(5015);;const ve="A maintainer can read the change, and then push its commit to a branch of this repository, or r\
un it with allow-forks. If a merge queue tests it, set untested-forks to pass.";function xt({values:t,runners:n}){if(n.length===0)return void 0;const{isFromFork:e,isPullRequestTarget:s}=new gt.WorkflowEvent;
const o=e&&t["untested-forks"]==="pass"?y.lm:y.z3;if(s){const f="The tests were not run, as under pull_request_target the checkout does not have the change.";return o("not-tested",f,{hint:"Run them in\
 a workflow that starts on pull_request."})}if(!e||t["allow-forks"])return void 0;return o("not-tested","The tests were not run, as the code comes from a fork.",{hint:ve})};function tt(){return Number(
process.env.GITHUB_RUN_ATTEMPT)||1}function Pt({runner:t,shard:n}){return`runner-${t}-${n?`shard-${n}`:"build"}.attempt-`}function et(t,n,e){return`${Pt(t)}${n}.${e}`}function Ct(t,n,e){const s=Pt(n);
const o=t.filter(f=>f.startsWith(s)&&f.endsWith(`.${e}`)).map(f=>Number.parseInt(f.slice(s.length),10));return Math.max(0,...o)}function Ee(t,n,e){const s=h.aq.list(t);return n.map(o=>{const f=Math.max(
e,Ct(s,o,"status"));return{job:o,status:h.aq.read(A().join(t,et(o,f,"status"))),report:s.find(g=>g===et(o,f,"xml"))}})}var we=a(3024);var ot=a.n(we);var $e=a(8161);var rt=a.n($e);var be=a(1095);;const vt="\
CMAKE_RIG_FOLDER";const it="archive/build.tar.gz";const kt="state.json";function Y(...t){return A().join(process.env[vt]??"",...t)}function nt(t){(0,c.hV)(Y(),{[kt]:JSON.stringify(t)})}function Et(){return JSON.
parse(h.aq.read(Y(kt))??"")};const at=".cmake-rig";function Oe(){for(const t of h.aq.list(at)){if(t!=="dist")(0,c.v$)(A().join(at,t))}(0,c.hV)(at,{".gitignore":"*\n"})}function ye(){const t=h.aq.read(
A().join(rt().homedir(),".gitconfig"))??"";(0,c.hV)(rt().homedir(),{".gitconfig":`${t}
[safe]
	directory = *
`})}function Se(t,n){const e=new Set((0,be.K)(t));const s=o=>{const f=ot().lstatSync(o);if(f.uid===0&&(f.isDirectory()||f.nlink===1)){ot().lchownSync(o,n.uid,n.gid)}if(!f.isDirectory())return;for(const g of ot().
readdirSync(o,"buffer")){const x=Buffer.concat([o,Buffer.from(A().sep),g]);if(e.has(x.toString()))continue;(0,h.CD)(()=>{s(x)})}};s(Buffer.from(t))}function Te(){const{[vt]:t,RUNNER_TEMP:n=""}=process.
env;for(const s of[at,...t?[t]:[]]){(0,h.CD)(()=>{(0,c.v$)(s)})}const e=(0,h.CD)(()=>ot().statSync(n));if(process.getuid?.()!==0||!e||e.uid===0)return;for(const s of[".",n])Se(h.aq.realPath(s),e)}var Re=a(
8500);;const Me=3e4;function Ae(){(0,c.hV)(Y(),{pid:String(process.pid)})}async function Ie(){const t=Number(h.aq.read(Y("pid")));const n=h.aq.read("/proc/self/cmdline");const e=()=>n!==void 0&&t!==process.
pid&&h.aq.read(`/proc/${t}/cmdline`)===n;if(e())(0,h.CD)(()=>process.kill(t,"SIGTERM"));const s=Date.now()+Me;while(e()&&Date.now()<s)await(0,Re.setTimeout)(100)}var De=a(4256);var jt=a(4728);var xe=a(
3866);var Lt=a(6906);var Bt=a(3059);;async function wt({runner:t,deadline:n},{name:e,text:s,before:o="",after:f="",variables:g=process.env}){const x=t.inputs["working-directory"]||".";if(!h.aq.isFolder(
x)){return[(0,y.z3)("bad-usage",`working-directory: there is no folder ${x}.`)]}const L=Rt=>(0,h.sq)(Y("scripts",Rt));const U=[o,`source ${(0,K.ZL)(L(e))}`,f].join("\n");(0,c.hV)(Y("scripts"),{[e]:s,main:U});
const H=new Bt.RY("bash",["--noprofile","--norc","-eo","pipefail",L("main")],{cwd:x,variables:g,stdio:["ignore","inherit","inherit"]});let X;const q=Rt=>{X??={cause:Rt,done:H.stop()}};const Z=setTimeout(
q,n-Date.now(),"it has reached timeout-minutes");const Tt=(0,Bt.Pf)(["SIGINT","SIGTERM"],()=>{q("the job was cancelled")});const{status:te,signal:Bn,startError:ee}=await H.exit;clearTimeout(Z);await X?.
done;Tt();if(X)return[(0,y.z3)("script-failed",`${e} was stopped, as ${X.cause}.`)];if(ee){return[(0,y.z3)("script-failed",`${e} needs bash, which cannot be started (${ee}).`)]}return te===0?[]:[(0,y.
z3)("script-failed",`${e} ended with ${Bn??`status ${te??""}`}.`)]}var ct=a(968);var Pe=a(8390);;function Nt(t,n){return(0,ct.Am)([...Object.keys(t),...Object.keys(n)]).map(e=>({name:e,before:t[e],after:n[e]})).
filter(e=>e.before!==e.after)}function Ce({name:t,before:n,after:e}){const s=process.env[t];if(s===n)return e;if((0,d.Ew)(process,t)!=="PATH")return s;const[o=[],f=[],g=[]]=[n,e,s].map(L=>(0,Pe.Mc)(L,
A().delimiter));const x=g.filter(L=>!o.includes(L)&&!f.includes(L));return[...x,...f].join(A().delimiter)}function ke(t){for(const n of t){const e=Ce(n);if(e===void 0)Reflect.deleteProperty(process.env,
n.name);else process.env[n.name]=e}};const Ht="SETUP_SECRET";const je=["_","PWD","OLDPWD","SHLVL"];const Le=8;const Be=/:\/\/[^/\s:@]*:[^/\s@]+@/;const Ne=`cmake_rig_save() {
  set +x
  case $OSTYPE in
    msys* | cygwin*) PATH=$(/usr/bin/cygpath --windows --path "$PATH") /usr/bin/env -0 ;;
    *) /usr/bin/env -0 ;;
  esac > "$1"
}`;function He(t){const n=h.aq.read(t)?.split("\0").filter(Boolean);const e=s=>{const o=s.indexOf("=",1);return[s.slice(0,o),s.slice(o+1)]};return n&&Object.fromEntries(n.map(e))}function Ke(t){const n=t.
split(/[\s"',:;=@]+/).filter(({length:e})=>e>=Le);return[t.trim(),...n].filter(Boolean).flatMap(e=>[e,encodeURIComponent(e)])}function Ue({name:t,before:n="",after:e=""},s){const o=(e.match(/[A-Za-z\d+/]{8,}/g)??
[]).map(g=>Buffer.from(g,"base64").toString());const f=g=>!n.includes(g)&&[e,...o].some(x=>x.includes(g));return e!==""&&((0,d.n0)(t)||Be.test(e)||Ke(s).some(f))}function We(t){if(t.length===0)return[];
const n=(0,E.KE)(t.map(({name:o})=>o));const e=`The later steps do not get these variables of setup, as they look like secrets: ${n}.`;const s='If the build or the tests need one, write it to "$GITHUB\
_ENV".';return[(0,y.$e)("doubtful-environment",e,{hint:s})]}async function Fe(t,n){const e=Y("setup");(0,c.hV)(e,{});const s=H=>`cmake_rig_save ${(0,K.ZL)(`${(0,h.sq)(e)}/${H}`)}`;const o=await wt(t,{
name:"setup",text:n,before:[Ne,s("before"),`trap ${(0,K.ZL)(s("after"))} EXIT`].join("\n"),after:s("after")});const[f,g]=["before","after"].map(H=>He(`${e}/${H}`));(0,c.v$)(e);if(o.some(y.bJ))return{exported:[],
diagnostics:o};if(!f||!g){const H="What setup has exported is lost, as it has replaced its shell or its EXIT trap.";const X="Let the script run to its end, without exec or exit.";return{exported:[],diagnostics:[
(0,y.$e)("doubtful-environment",H,{hint:X})]}}const x=Nt(f,g).filter(({name:H})=>H!==Ht&&!je.includes(H)&&!(0,d.Bs)(H));const L=x.filter(H=>Ue(H,process.env[Ht]??""));const U=x.filter(H=>!L.includes(H)).
map(H=>({...H,before:process.env[H.name]}));return{exported:U,diagnostics:We(L)}};const $t={share:.1,leastSeconds:20,mostSeconds:300};const Ge=`cmake -C "$CMAKE_RIG_CACHE" -S . -B "$CMAKE_RIG_BUILD_DI\
R" "$@"
cmake --build "$CMAKE_RIG_BUILD_DIR" --parallel "\${CMAKE_BUILD_PARALLEL_LEVEL:-${rt().availableParallelism()}}"`;const ze={variables:"",options:"","library-path":""};function Je(t,n){const{runner:e,job:s}=t;
Oe();if(s.container)ye();(0,De.F)();const o={...e.env,[vt]:(0,c.DW)(),CMAKE_RIG_JOB:s.shard?"test":"build"};for(const[x,L]of Object.entries(o))T.exportVariable(x,L);const f=e.values["timeout-minutes"]*
60;const g=Math.min(Math.max(f*$t.share,$t.leastSeconds),$t.mostSeconds);nt({...t,deadline:(n+f-g)*1e3})}const ut=({job:t})=>!t.compiles&&h.aq.isFile(Y(it));function Ye(t){if(t.job.compiles||ut(t))return[];
if(tt()>1&&!t.hasFailedBuild){return[(0,y.lm)("bad-archive","The build has expired, so this job builds for itself.")]}const n="See the log of the build job. If its upload failed, the storage for artif\
acts may be full. If the run is more than a day old, re-run all jobs.";return[(0,y.z3)("bad-archive","The build job has not handed over a build.",{hint:n})]}const Ve=async t=>{const n=await(0,O.IR)(Ye(
t));const e=t.runner.values.setup;if(n!==0||!e)return n;const{exported:s,diagnostics:o}=await Fe(t,e);nt({...t,variables:s});return(0,O.IR)(o)};function Xe(){const t=["C","CXX","CUDA","HIP"].map(n=>[`\
CMAKE_${n}_COMPILER_LAUNCHER`,"ccache"]);return{...Object.fromEntries(t),CCACHE_DIR:A().join(rt().homedir(),".cache","cmake-rig-ccache"),CCACHE_MAXSIZE:process.env.CCACHE_MAXSIZE??"2G"}}const Ze=async(t,n)=>{
const{runner:e,job:s}=t;if(e.values["compiler-cache"]&&s.compiles){if(!(0,Lt.K7)((0,Lt.g8)(process.cwd()),"ccache")){const L="Install it in setup, or in the image.";return(0,O.IR)([(0,y.z3)("bad-envir\
onment","compiler-cache is on, but ccache is not on PATH.",{hint:L})])}Object.assign(process.env,Xe())}const o=String(s.shard?e.values["min-gpus"]:0);const f=await pt({...e.inputs,"min-gpus":o});if(f instanceof
D.HR)return(0,O.IR)(f.findings);const{report:g,ready:x}=await(0,jt.prepareEnvironment)(f);if(x){nt({...t,variables:Nt(n,(0,jt.j)(x.environment))})}return(0,O.Qx)(g)};async function Kt(t){const n=await pt(
t.runner.inputs);if(n instanceof D.HR)return[...n.findings];const e=await(0,xe.w)(n.cwd,n.settings);if(e instanceof D.HR)return[...e.findings];const s={...process.env,CMAKE_RIG_BUILD_DIR:(0,h.sq)(e.folder)};
if(!ut(t))return s;const{MovedBuild:o}=await a.e(350).then(a.bind(a,9350));return o.at(n.root,h.aq.realPath(e.folder))?.adjust(s)??s}const Qe=async t=>{if(ut(t))return 0;const{values:n,cmakeArgs:e}=t.
runner;const s=await Kt(t);if(Array.isArray(s))return(0,O.IR)(s);const o=await wt(t,{name:"build",text:n.build??Ge,before:`eval ${(0,K.ZL)(`set -- ${e.replaceAll("\n"," ")}`)}`,variables:s});nt({...t,
isBuilt:o.length===0});return(0,O.IR)(o)};const _e=async({runner:t})=>t.runsOn?(0,N.Cs)({...t.inputs,tasks:"pack",archive:Y(it)}):0;function qe({job:t},n){const e=Ct(h.aq.list(Y("earlier")),t,"xml");const s=h.
aq.read(Y("earlier",et(t,e,"xml")));if(s)(0,c.hV)(Y("report"),{[n]:s});return Boolean(s)}const tn=async t=>{const{runner:n,job:e,deadline:s}=t;const o=et(e,tt(),"xml");const f=h.aq.list(Y("timings")).
filter(x=>x.startsWith(`runner-${e.runner}-`)).map(x=>Y("timings",x));const g=await(0,N.Cs)({...n.inputs,...ze,tasks:"test",shard:`${e.shard??1}/${e.shards??1}`,archive:ut(t)?Y(it):"",timings:f.sort().
join("\n"),"junit-file":Y("report",o),"rerun-failed":String(qe(t,o)),"time-limit":String(Math.max(1,Math.floor((s-Date.now())/1e3)))});if(h.aq.isFile(Y("report",o))){nt({...t,tests:g===0?"passed":"fai\
led"})}return g};const en=async t=>{const{runner:n,job:e,tests:s,deadline:o}=t;const f=n.values["after-tests"];if(!f||!s||s==="failed"&&Date.now()+1e3>o)return 0;const g=await Kt(t);if(Array.isArray(g))
return(0,O.IR)(g);const x={...g,CMAKE_RIG_SHARD:String(e.shard),CMAKE_RIG_SHARDS:String(e.shards),CMAKE_RIG_TESTS:s};return(0,O.IR)(await wt(t,{name:"after-tests",text:f,variables:x}))};const nn={setup:Ve,
env:Ze,build:Qe,pack:_e,test:tn,"after-tests":en};;const Ut=({plan:t,job:n})=>`${t.id}-build-${n.runner}`;const Wt=({plan:t,job:n})=>`${t.id}-junit-${n.runner}-${n.shard??"build"}-attempt-`;function Ft({
plan:t,runner:n,job:e}){return n.values["compiler-cache"]&&e.compiles&&`${t.id}-ccache-${e.runner}-`}function sn(t){const{plan:n,job:e}=t;const s=n.hasArtifacts&&e.shard!==void 0;return{build:!e.compiles&&
Ut(t),timings:s&&`${n.id}-timings-${n.attempt}`,earlier:s&&tt()>1&&`${Wt(t)}*`,"compiler-cache":Ft(t)}}function on({runner:t}){const n=e=>e.startsWith("~")?e:A().resolve(t.inputs["working-directory"]??
"",e);return t.values.artifacts.map(e=>e.startsWith("!")?`!${n(e.slice(1))}`:n(e))}function rn(t){const{plan:n,runner:e,job:s,isBuilt:o=false}=t;const f=on(t);const g=`${e.name}-${s.shard?`shard-${s.shard}`:
"build"}`.replace(/[^\w.]+/g,"-");return{report:n.hasArtifacts&&`${Wt(t)}${tt()}`,build:!s.shard&&h.aq.isFile(Y(it))&&Ut(t),files:f.length>0&&`${g}-attempt-${tt()}-${n.id}-${s.runner}`,"file-globs":f.
join("\n"),"compiler-cache":o&&(s.shard??1)===1&&Ft(t)}};const Gt=["build","test","build-with-login","test-with-login"];const zt=256;const an=15;const cn=/(?<=^|\s)--(?:gpus|device[\w-]*|runtime|group-add|cpus|cpuset-\w+|env-file)(?:=|\s+)(?:'[^']*'|"[^"]*"|\S)+/g;
function bt(t,n){const{values:e}=t;return{name:t.name,"runs-on":n,container:t.container??"","cmake-args":t.cmakeArgs,optional:t.isOptional,runner:t.number,compiles:true,submodules:e.submodules,lfs:e.lfs,
"fetch-depth":e["fetch-depth"],"timeout-minutes":e["timeout-minutes"]+(t.container?an:0)}}function un(t){const{name:n,runsOn:e,buildOn:s}=t;const{shards:o}=t.values;if(!e)return[];return Array.from({length:o},
(f,g)=>({...bt(t,e),name:`${n}, shard ${g+1} of ${o}`,shard:g+1,shards:o,compiles:s===void 0}))}function ln(t){const{runsOn:n,buildOn:e,container:s}=t;if(!e)return[];if(!n||!s)return[bt(t,e)];const o=s.
options?.replace(cn,"").trim()||void 0;return[{...bt(t,e),container:{...s,options:o}}]}function Ot(t){return[...ln(t),...un(t)]}function fn(t){const n=t.reduce((s,{runsOn:o,values:f})=>s+(o?f.shards:1),
0);const e=`The runners have ${n} shards in all, which is more than GitHub's limit of ${zt} jobs.`;return n>zt?new D.g7([(0,y.z3)("bad-usage",e)]):void 0}function Jt({container:t}){return t!==""&&t.credentials!==
void 0&&!t.credentials.password}function Yt(t){const n=t.shard?"test":"build";return Jt(t)?`${n}-with-login`:n}function dn(t){if(!t.container||!Jt(t))return t;const{image:n,credentials:e,options:s="",
env:o={},volumes:f=[],ports:g=[]}=t.container;const x=(U,H)=>H.map(X=>`${U} ${JSON.stringify(X)}`);const L=[s,...x("--env",Object.entries(o).map(U=>U.join("="))),...x("--volume",f),...x("--publish",g),
"--label cmake-rig"];return{...t,container:{image:n,credentials:e,options:L.join(" ").trim()}}}var hn=a(9589);var mn=a(2513);;const pn="The usual cause is that the storage for artifacts is full. Delet\
e old artifacts, or raise the limit.";function Vt(){return/^github\.com$|\.ghe\.com$/.test(new URL(new gt.WorkflowEvent().server).hostname)}function Xt({runners:t},n){const e=t.filter(({number:s})=>!n.
spared.includes(s));if(n.hasArtifacts||Vt())return e;return e.map(s=>s.runsOn?{...s,buildOn:void 0}:s)}function Zt(t){const n="shards are balanced without timings, and the result goes by the jobs alon\
e.";if(!Vt()){return(0,y.$e)("github-api",`This host cannot store artifacts. So each shard builds for itself, ${n}`)}const[e,s]=["An artifact could not be uploaded.",pn];return t.some(({runsOn:o,buildOn:f})=>o&&
f)?(0,y.z3)("github-api",`${e} So build-on cannot hand the build to the shards.`,{hint:s}):(0,y.$e)("github-api",`${e} So ${n}`,{hint:s})}async function gn({name:t,inputs:n,values:e}){const s=x=>({...x,
message:`For the runner ${t}: ${x.message}`});const o=await pt(n);if(o instanceof D.HR){return e.submodules==="false"?o.findings.map(s):[]}const{problem:f}=(0,hn.bQ)(o.settings["ctest-args"],o.cwd);const g=f?
[(0,y.z3)("bad-usage",f.about("ctest-args"))]:[];return[...(0,b.sb)(o).problems,...g].map(s)}async function vn(t,n){const{root:e}=(0,C.r0)({"working-directory":"."});const s=new mn.Git(e,t.fetchSettings(
n));const o=await s.resolve(await t.base(s));return o instanceof D.HR?o:s.filesChangedSince(o)}async function En(t,n){const e=new gt.WorkflowEvent;const s=t.filter(({values:g})=>g["paths-ignore"].length>
0);if(!e.pullRequest||e.isPullRequestTarget||s.length===0){return{spared:[],notices:[]}}const o=await vn(e,n);if(o instanceof D.HR){const g=o.about("paths-ignore spares no runner, as the changed files\
 are not known");return{spared:[],notices:[(0,y.lm)("bad-base",g)]}}const f=[];for(const{number:g,values:x}of s){const L=await k(x["paths-ignore"]);if(o.length>0&&o.every(L))f.push(g)}return{spared:f,
notices:[]}}var lt=a(8850);var yt=a(5828);var St=a(8758);;function wn(t){const n=t.map(({runner:e,hasFailed:s,results:o,reports:f})=>[e.name,s?`failed${e.isOptional?" (optional)":""}`:"passed",e.runsOn?
(0,yt.sv)(o):"it only compiles",(0,E.p0)(Math.max(0,...f.map(({seconds:g})=>g))),(0,E.p0)((0,St.B)(f))]);return{title:"Runners",columns:["Runner","Result","Tests","Longest shard","GPU time"],rows:n}}function $n(t){
const n=t.flatMap(({runner:e,listings:s})=>s.map(o=>({runner:e,...o})));return[...(0,ct.$z)(n,({title:e})=>e)].filter(([e])=>e!==yt.VC).map(([e,s])=>({title:e,columns:["Runner",...s[0]?.columns??[]],rows:s.
flatMap(({runner:o,rows:f})=>f.map(g=>[o.name,...g]))}))}function bn(t){const n=(0,ct.$z)(t.flatMap(({results:s})=>s),({name:s})=>s);const e=[...n].filter(([,s])=>s.every(({outcome:o})=>o==="skipped")).
map(([s,o])=>[s,(0,ct.Am)(o.map(({reason:f})=>f)).join("; ")]);return e.length>0?[{title:"Tests that ran on no runner",columns:["Test","Why"],rows:e}]:[]}function On(t){const n=t.filter(({runner:s})=>s.
runsOn);const e=(0,E.p0)((0,St.B)(t.flatMap(({reports:s})=>s)));return(0,lt.EI)({notes:[`Tested on ${(0,E.hS)(n.length,"runner")}. GPU time used: ${e}.`],listings:[wn(t),...$n(t),...bn(t)]})};const yn=(0,
y.z3)("not-tested","GitHub has dropped the list of jobs, so none was started.",{hint:"It drops each output that holds a line of a secret. Give a secret of several lines, such as JSON, as one line."});
const Qt=({status:t})=>t!=="success";function Sn(t){const n=t.filter(Qt);const e=n.map(({job:o,status:f})=>`${o.shard?`shard ${o.shard}`:"the build"} (${f??"no word"})`);const s=n.every(({status:o})=>o)?
"See their logs.":"See their logs. A job leaves no word if it never starts, if its runner is lost, or if the storage for artifacts is full.";return n.length>0?[(0,y.z3)("not-tested",`These jobs did no\
t succeed: ${(0,E.KE)(e,8)}.`,{hint:s})]:[]}async function Tn(t,n,e){const s=Ee(t,Ot(n),e.attempt);const o=s.flatMap(({report:H})=>H??[]);const f=await(0,St.S)(t,o);const g=n.runsOn&&o.length===0;const{
diagnostics:x,listings:L}=(0,yt.Lc)(n.name,f.results);const U=[...Sn(s),...g?[(0,y.z3)("tests-lost","No shard has left a report.")]:f.diagnostics,...x];return{...f,runner:n,ends:s,findings:U,listings:L,
hasFailed:U.some(y.bJ)}}function Rn({runner:t,findings:n}){return n.map(e=>({...e,severity:t.isOptional&&(0,y.bJ)(e)?"warning":e.severity,message:`${t.name}: ${e.message}`}))}function _t(t,n,e=[]){const s=(o,f)=>f.
some(g=>Yt(g)===o);return Gt.filter(o=>s(o,n)&&t[o]!=="success"&&!s(o,e)).map(o=>(0,y.z3)("not-tested",`A ${o} job ended with "${t[o]??""}". See its log.`))}function Mn({runners:t},{spared:n}){const e=t.
filter(({number:s})=>n.includes(s)).map(({name:s})=>s);return e.length>0?[`No job ran for ${(0,E.KE)(e)}: the pull request changes only files in paths-ignore.`]:[]}async function An(t,n,e,s){const o=(Z,Tt=[])=>({
report:(0,lt.EI)({diagnostics:Z,notes:Tt}),reportNames:[]});if(e.check!=="success"){return o([(0,y.z3)("not-tested","The check did not pass. See its summary.")])}if(t.runners.length===0){return o([],[
"The check passed. There are no runners to test on."])}if(!n)return o([yn]);const[f,g]=[Xt(t,n),Mn(t,n)];if(f.length===0)return o([],g);const x=xt(t);if(x)return o([x]);const L=f.flatMap(Ot);if(!n.hasArtifacts){
return o([..._t(e,L),Zt(f)],g)}const U=await Promise.all(f.map(Z=>Tn(s,Z,n)));const H=U.flatMap(Z=>Z.ends);const X=H.filter(Qt).map(({job:Z})=>Z);const q=[...U.flatMap(Rn),..._t(e,L,X)];return{report:(0,
lt.kg)([(0,lt.EI)({diagnostics:q,notes:g}),On(U)]),reportNames:H.flatMap(({report:Z})=>Z??[])}};const st="cmake-rig-timings";function ft(t){const n=T.getInput(t);return n?JSON.parse(n):void 0}function dt(t){
return async()=>{const n=ge(pe(T.getInput("call")));return n instanceof D.HR?(0,O.IR)(n.findings):t(n)}}async function In({inputs:t,runners:n}){T.setOutput("id",Dt(t));const e=Boolean(t.paths)||n.length===
0;const s={tasks:"check","github-token":T.getInput("github-token")};const o=await(0,N.Cs)({...t,...s},e?[]:["nothing-to-check"]);(0,c.v$)(st);(0,c.hV)(st,{"about.txt":"The JUnit reports of an earlier \
run, to balance shards by.\n"});return o}async function Dn(t){const n=[...fn(t.runners)?.findings??[],...(await Promise.all(t.runners.map(gn))).flat()];if(n.some(y.bJ))return(0,O.IR)(n);const{spared:e,
notices:s}=await En(t.runners,T.getInput("github-token"));const o=T.getInput("has-artifacts")==="true";const f={id:Dt(t.inputs),attempt:tt(),hasArtifacts:o,spared:e};const g=xt(t)?[]:Xt(t,f);T.setOutput(
"plan",JSON.stringify(f));for(const L of Gt){const U=g.flatMap(Ot).filter(H=>Yt(H)===L);if(U.length>0)T.setOutput(L,JSON.stringify(U.map(dn)))}const x=o||g.length===0?[]:[Zt(g)];return(0,O.IR)([...s,...x])}
function xn({runners:t}){const[n,e]=[ft("plan"),ft("job")];const s=t[e.runner-1];if(!s)throw new Error(`The call has no runner ${e.runner}.`);const o=/failure|cancelled/.test(T.getInput("results"));Je(
{plan:n,runner:s,job:e,hasFailedBuild:o},Number(T.getInput("started")));return 0}function Pn(t){const n=Et();Ae();(0,N.DL)();const e=(0,d.VZ)(process.env);ke(n.variables??[]);return t(n,e)}function qt(t){
for(const[n,e]of Object.entries(t))T.setOutput(n,e||"");return 0}async function Cn(){await Ie();const t=Et();(0,c.hV)(Y("report"),{[et(t.job,tt(),"status")]:T.getInput("status")});return qt(rn(t))}async function kn(t){
const[n,e]=[ft("plan"),ft("results")];const{report:s,reportNames:o}=await An(t,n,e,A().resolve(st));const f=n?.spared.length===0?o:[];for(const g of h.aq.list(st)){if(!f.includes(g))(0,c.nM)(A().join(
st,g))}return(0,O.Qx)(s,({test:g})=>g===void 0)}const jn={check:dt(In),plan:dt(Dn),start:dt(xn),"list-downloads":()=>qt(sn(Et())),"list-uploads":Cn,"clean-up":()=>{Te();return 0},result:dt(kn)};async function Ln(t){
const[n,e]=[nn[t],jn[t]];if(n)return Pn(n);if(e)return e();throw new Error(`The workflow has no step ${t}.`)}})};;
