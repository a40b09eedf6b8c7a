"use strict";exports.id=315;exports.ids=[315];exports.modules={315:(function(ne,Y,p){p.r(Y);p.d(Y,{manifestSource:function(){return Se}});var z=p(6760);var v=p(1991);var C=p(968);var H=p(2869);var g=p(3342);var I=p(
2968);var b=p(578);var V=p(1559);var P=p(5324);var F=p(9053);var h=p(6743);var M=p(351);;const j=/\$\{\{([^{}]*)\}\}/g;const K=(0,h.S)((0,h.c3)((0,h.d_)(M.Yj)),t=>t.length>0?t:new g.HR("it needs at le\
ast one value"));const U=(0,h.A7)(K,(0,M.wC)(/^[\w-]+$/,"a name of letters, digits, _ and -"));const W=t=>/^matrix\.(.+)$/.exec(t.trim())?.[1];function B(t){if(t.kind==="scalar")return[t];if(t.kind===
"list")return t.items.flatMap(B);return t.entries.flatMap(({key:e,value:n})=>[e,...B(n)])}function J(t){return[...t.values()].reduce((e,{length:n})=>e*n,1)}function X(t,e,n){const s=new Map([...e].map(
([r,o])=>[r,o.reduce((m,{length:y})=>Math.max(m,y),0)]));let a=0;for(const r of B(t)){a+=r.text.length+8;for(const[o,m=""]of r.text.matchAll(j)){const y=W(m);a+=s.get(y??"")??NaN;if(y===void 0){n(r,`${(0,
P.TL)(o)} is not of the form \${{ matrix.name }}.`)}else if(e.size===0){n(r,`${(0,P.TL)(o)} is in a rule that has no matrix.`)}else if(!e.has(y)){n(r,(0,g.a)(y,[...e.keys()]).about("Unknown matrix nam\
e"))}}}return Number.isNaN(a)?void 0:a}function Q(t,e){const n=new Map;for(const[s,a]of[...t].reverse()){n.set(s,a[e%a.length]??"");e=Math.floor(e/a.length)}return n}function l(t,e){if(!t.text.includes(
"${{"))return t;const n=(s,a)=>e.get(W(a)??"")??"";return{...t,text:t.text.replace(j,n)}}function i(t,e){if(t.kind==="scalar")return l(t,e);if(t.kind==="list")return{...t,items:t.items.map(s=>i(s,e))};
const n=t.entries.map(({key:s,value:a})=>({key:l(s,e),value:i(a,e)}));return{...t,entries:n}}function*u(t,e){const n=J(e);for(let s=0;s<n;s++){yield e.size===0?t:i(t,Q(e,s))}}var f=p(4923);var c=p(6151);
;const d=new Map([["set",{first:"name",rest:"value"}],["add_dependencies",{first:"target",rest:"deps"}]]);const x=["CACHE","PARENT_SCOPE"];function E(t,e){const n=e.find(({key:s})=>s==="name")??e.find(
({values:s})=>s.length>0);return{command:t,name:n?.values[0]??t,fields:e}}function S(t,e,n){return{command:t,name:e,fields:[{key:d.get(t)?.rest??"",values:n}]}}function T(t,e){const n=[];for(const a of t){
const r=e.find(o=>o.keyword===a);if(r)n.push({key:a.toLowerCase(),values:[],kind:r.kind});else n.at(-1)?.values.push((0,f._n)(a))}const s=n.every(({kind:a,values:{length:r}})=>a==="flag"?r===0:a==="st\
ring"?r===1:r>0);return s&&(0,C.Am)(n.map(({key:a})=>a)).length===n.length?n:void 0}class N{signatures;noun="rule";blankLineBetween=true;byLowerName;constructor(e){this.signatures=e;const n=[...e].map(
([s,a])=>[s.toLowerCase(),{name:s,keywords:a}]);this.byLowerName=new Map(n)}callsOf({command:e,name:n,fields:s}){const a=d.has(e)?[n,...s.flatMap(({values:r})=>r)].map(f.de):s.flatMap(({key:r,values:o})=>[
r.toUpperCase(),...o.map(f.hD)]);return[{name:e,args:a}]}print(e){return e.map(({name:n,args:s})=>{const a=d.has(n)?s.map((r,o)=>o===0?r:`
${c.BH}${r}`):s.map(r=>`
${c.BH.repeat(r.startsWith('"')?2:1)}${r}`);return`${n}(${a.join("")}
)`}).join("\n")}keyOf({command:e,name:n}){return`${e}(${n})`}read(e){const[n]=e;const s=n&&this.guess(n);const a=s&&(0,v.R)(e)===(0,v.R)(this.callsOf(s));return a?s:new g.HR("no rule can produce it")}keysIn(e){
return e.flatMap(({name:n,args:s})=>{if(n==="set"&&e.length===1){return this.keyOf(S(n,(0,f._n)(s[0]??""),[]))}const a=this.byLowerName.get(n);const r=s[s.includes("NAME")?s.indexOf("NAME")+1:1];return a&&
r?this.keyOf({command:a.name,name:(0,f._n)(r),fields:[]}):[]})}keysUsedIn(){return[]}mayRepeat({command:e}){return e==="set"}differences(e,n){const s=({fields:r},o)=>r.find(m=>m.key===o)?.values;const a=r=>r?.
length===0?"true":(r??[]).join(", ");return(0,C.Am)([...n.fields,...e.fields].map(({key:r})=>r)).flatMap(r=>{const[o,m]=[s(e,r),s(n,r)];return JSON.stringify(o)===JSON.stringify(m)?[]:{field:r,from:a(
o),to:a(m)}})}withField(e,n,s){const a=(this.signatures.get(e.command)??[]).map(({keyword:o})=>o.toLowerCase());const r=[...e.fields.filter(o=>o.key!==n),...s.fields.filter(o=>o.key===n)];return{...e,
fields:r.sort((o,m)=>a.indexOf(o.key)-a.indexOf(m.key))}}guess({name:e,args:n}){if(d.has(e)){const[r="",...o]=n.map(f._n);const m=e!=="set"||!o.some(y=>x.includes(y));return m?S(e,r,o):void 0}const s=this.
byLowerName.get(e);const a=s&&T(n,s.keywords);return a&&E(s.name,a)}};const R=(0,h.d_)({...(0,M.Pf)((0,M.wC)(/^[^\s;]+$/,"one word"),f.Su),schema:M.Yj.schema});const G={...M.zM,schema:{type:["boolean",
"string"]}};function D(t){return e=>t.includes(e)?new g.HR(`CMake would take ${(0,P.TL)(e)} for a keyword`):e}function se(t,e){const n=s=>s.length>0&&s;switch(t){case"string":return(0,h.S)((0,h.d_)(e),
s=>[s]);case"flag":return(0,h.S)((0,h.d_)(G),s=>s&&[]);case"list":return(0,h.S)((0,h.c3)((0,h.d_)(e)),n);case"map":{const s=(0,M.Pf)(M.Yj,f.MJ);return(0,h.S)((0,h.A7)((0,h.d_)(s),s),a=>n([...a].map(r=>r.
join("="))))}}}function re(t,e){const n=(0,M.Pf)((0,M.Pf)(M.Yj,f.MJ),D(e.map(o=>o.keyword)));const s=e.map(o=>({...o,key:o.keyword.toLowerCase()}));const a=Object.fromEntries(s.map(({key:o,kind:m})=>[
o,se(m,n)]));const r=s.filter(o=>o.required).map(({key:o})=>o);return(0,h.S)((0,h.g1)(a,r),o=>E(t,s.flatMap(({key:m,kind:y,default:$})=>{const O=Object.hasOwn(o,m)?o[m]:y==="flag"&&$&&[];return O?{key:m,
values:O}:[]})))}const ae=(0,M.Pf)((0,M.Pf)(M.Yj,f.Su),D(x));const ie=(0,h.S)((0,h.c3)((0,h.d_)(ae)),t=>{const e=t.length>1?t.map(f.MJ):[];return e.find(n=>n instanceof g.HR)??t});const oe=(0,h.S)((0,
h.g1)({name:R,value:ie},["name","value"]),t=>S("set",t.name,t.value));const ue=(0,h.S)((0,h.c3)(R),t=>t.length>0?t:new g.HR("it needs at least one target"));const fe=(0,h.S)((0,h.g1)({target:R,deps:ue},
["target","deps"]),t=>S("add_dependencies",t.target,t.deps));function ce(t){return new Map([...[...t].map(([e,n])=>[e,re(e,n)]),["set",oe],["add_dependencies",fe]])};const L=(t,e="string")=>({keyword:t,
kind:e,required:true});const k=(t,e="string")=>({keyword:t,kind:e});const q=[L("TARGET_NAME"),L("SOURCE"),k("IMPORT_FLAGS","list"),L("OUTPUT_MLIR_FILE")];const le=new Map([["iree_bytecode_module",[L("\
NAME"),L("SRC"),k("MODULE_FILE_NAME"),k("C_IDENTIFIER"),k("COMPILE_TOOL"),k("STATIC_LIB_PATH"),k("FLAGS","list"),k("FRIENDLY_NAME"),k("DEPENDS","list"),k("DEPS","list"),k("TESTONLY","flag"),{...k("PUB\
LIC","flag"),default:true}]],["iree_fetch_artifact",[L("NAME"),L("SOURCE_URL"),L("OUTPUT"),k("UNPACK","flag")]],["iree_import_tf_model",q],["iree_import_tflite_model",q],["iree_benchmark_suite_module_\
test",[L("NAME"),L("DRIVER"),L("EXPECTED_OUTPUT"),k("TIMEOUT"),L("MODULES","map"),k("RUNNER_ARGS","list"),k("LABELS","list"),k("XFAIL_PLATFORMS","list")]]]);function de(t){return new Map([...le,...t.signatures])}
;function me(t,e,n){if(!(0,h.Oj)(t,"map","A rule",n))return void 0;const s=t.entries.find(({key:O})=>O.text==="matrix");const a=s?U.read(s.value,"matrix",n):new Map;const r=t.entries.filter(O=>O!==s);
const o=r.filter(({key:O})=>!e.has(O.text));for(const{key:O}of o){n(O,(0,g.a)(O.text,[...e.keys(),"matrix"]).about("Unknown rule"))}if(o.length>0)return void 0;const[m]=r;const y=m&&e.get(m.key.text);
if(!y||r.length>1){const O=(0,P.KE)(r.map(({key:w})=>w.text))||"none";n(t,`Each item of rules must be one rule, but this one has ${O}.`);return void 0}const $=a&&X(m.value,a,n);return a&&$!==void 0?{command:m.
key.text,shape:y,body:m.value,matrix:a,size:$}:void 0}function he(t,e){let[n,s]=[0,0];for(const[a,r]of t){const o=r?J(r.matrix):1;n+=o;s+=o*(r?.size??0);if(n>b.b.rules||s>b.b.outputBytes/2){const m=n>
b.b.rules?`${b.b.rules} rules`:`${b.b.outputBytes/2**21} MiB`;e(a,`Here the manifest expands past the limit of ${m}. Split it.`);return false}}return true}function pe(t,e){const n=ce(t);const s=Object.
fromEntries([...n].map(([r,{schema:o}])=>[r,o]));const a={description:"One rule for each combination of these values.",...U.schema};return{schema:{type:"array",items:{type:"object",properties:{matrix:a,
...s},additionalProperties:{type:"object"}}},read(r,o,m){if(!(0,h.Oj)(r,"list",o,m))return void 0;const y=r.items.map(w=>[w,me(w,n,m)]);if(!he(y,m))return void 0;const $={source:e,rules:new Map,faultyText:[]};
const O=w=>{for(const{text:A}of B(w))$.faultyText.push(A)};for(const[w,A]of y){if(!A)O(w);else{for(const ee of u(A.body,A.matrix)){const te=A.shape.read(ee,A.command,m);if(te)$.rules.set(te,A.body);else
O(ee)}}}return $}}}function Z(t,e){return(0,h.g1)({rules:(0,h.WY)("The CMake calls to write, in order.",pe(t,e))},["rules"])}function ve(){return Z(BUILT_IN,new SourceText("","")).schema}function ye(t,e,n){
const s=(0,F.o$)(t,e,b.b.sourceBytes,"bad-rule");if(s instanceof g.HR)return{manifest:void 0,problems:s.findings};const{value:a,problems:r}=(0,h.gM)(s,Z(n,s),"bad-rule");return{manifest:a?.rules,problems:r}}
const ge=/^[ \t]*#([ \t]*)- .*(?:\r?\n[ \t]*#\1[ \t]+\S.*){0,1000}/gm;function xe({file:t,text:e},n){const s=[];for(const[a]of e.matchAll(ge)){const r=new V.D(t,`rules:
${a.replace(/^[ \t]*#/gm,"")}`);const{value:o}=(0,h.gM)(r,Z(n,r),"bad-rule");for(const m of o?.rules.rules.keys()??[])s.push(m);if(s.length>b.b.rules)break}return s};function we(t){return t.slice(t.indexOf(
"(")+1,-1)}function _({source:t,rules:e},n,s){const a=e.get(n);const r=a?.kind==="map"?a.entries.find(({key:o})=>o.text===s):void 0;return t.place((r?.key??a)?.offset??0)}function Me(t,e){const n=new Set;
const s=new Map;for(const[a,r]of t.rules){const o=e.keyOf(a);const m=!d.has(a.command)&&a.fields.some(y=>/^(?:target_)?name$/.test(y.key));if(m&&n.has(o)&&!s.has(r)){const y=`More than one ${a.command}\
 is named ${a.name}.`;s.set(r,(0,H.$e)("shared-name",y,{..._(t,a),test:a.name}))}n.add(o)}return[...s.values()]}function Se({tree:t,config:e},n){const s=(0,I.N_)(n);if(z.posix.basename(s)===I.p){const w=`${I.
p} is the output of tables, so a manifest cannot have this name.`;return new g.g7([(0,H.z3)("bad-rule",w,{file:n,line:1,hint:"Rename it."})])}const a=new N(de(e));const{manifest:r,problems:o}=ye(t,n,a.
signatures);if(!r)return new g.g7(o);const m=new Set(r.faultyText);const y=r.faultyText.some(w=>w.includes("${{"));const $=w=>(0,v.R)(a.callsOf(w));const O=(0,C.RZ)(()=>new Set(xe(r.source,a.signatures).
map($)));return{file:n,outputFile:s,codec:a,items:[...r.rules.keys()],problems:[...o,...Me(r,a)],placeOf:(w,A)=>_(r,w,A),hasFault:w=>y||m.has(we(w)),isCommentedOut:w=>O().has($(w))}}}),6743:(function(ne,Y,p){
p.d(Y,{WY:function(){return J},Oj:function(){return M},c3:function(){return W},A7:function(){return B},gM:function(){return Q},g1:function(){return X},S:function(){return j},d_:function(){return K}});
var z=p(2869);var v=p(3342);var C=p(5324);var H=p(351);var g=p(3243);var I=p(578);;class b{text;events;index=0;offset=0;size=0;anchors=new Map;constructor(i,u){this.text=i;this.events=u}document(){if(this.
events[this.index++]?.type!==g.hy.DOCUMENT)return void 0;const i=this.next();this.index++;const u=this.document();if(u&&!(u.kind==="scalar"&&u.isNull)){throw new v.mB("a second YAML document starts he\
re, and only one is read",u.offset)}return i}next(){const i=this.events[this.index++];if(!i||i.type===g.hy.POP||i.type===g.hy.DOCUMENT)return void 0;const u=i.anchorStart<0?"":this.text.slice(i.anchorStart,
i.anchorEnd);if(i.type===g.hy.ALIAS)return this.alias(u,i.anchorStart);if(i.tagStart>=0&&!this.text.startsWith("!!",i.tagStart)){throw new v.mB("! starts a YAML tag here; put the value in quotes",i.tagStart)}
const f=this.size;let c;if(i.type===g.hy.SCALAR){const d=(0,g.KE)(this.text,i);const x=i.style===g.jK.PLAIN&&/^(?:~|null)?$/.test(d);if(i.valueStart>=0)this.offset=i.valueStart;c={kind:"scalar",offset:this.
offset,end:i.valueEnd,text:d,isNull:x};this.grow(1+(d.length>>5),this.offset)}else{this.offset=i.start;this.grow(1,i.start);c=i.type===g.hy.SEQUENCE?this.list(i.start):this.map(i.start)}if(u)this.anchors.
set(u,{node:c,size:this.size-f});return c}alias(i,u){const f=this.anchors.get(i);if(!f)throw new v.mB(`no anchor ${(0,C.TL)(i)} is complete before here`,u);this.grow(f.size,u);return f.node}grow(i,u){
this.size+=i;if(this.size<=I.b.yamlNodes)return;const f=`with its aliases expanded, the file passes the limit of ${I.b.yamlNodes} values`;throw new v.mB(f,u)}list(i){const u=[];for(let f=this.next();f;f=
this.next())u.push(f);return{kind:"list",offset:i,items:u}}map(i){const u=new Map;const f=[];for(let c=this.next();c;c=this.next()){const d=this.next()??c;if(c.kind!=="scalar")throw new v.mB("a key mu\
st be plain text",c.offset);if(u.has(c.text))throw new v.mB(`${(0,C.TL)(c.text)} is given twice`,c.offset);if(c.text!=="<<")u.set(c.text,{key:c,value:d});else f.push(d)}for(const c of f.flatMap(d=>d.kind===
"list"?d.items:d)){if(c.kind!=="map")throw new v.mB("<< can only merge a map",c.offset);for(const d of c.entries){if(!u.has(d.key.text))u.set(d.key.text,d)}}return{kind:"map",offset:i,entries:[...u.values()]}}}
function V(l,i){const u=l.mark?.position??0;const f=i.slice(i.lastIndexOf("\n",u)+1,u+1);if(f.endsWith("${")){return new v.CM("inside { } or [ ], YAML needs quotes round a value with ${...}",u-1)}const c=/[\n :-]\u00a0/.
exec(i)?.index;if(c!==void 0){return new v.CM("this is a no-break space, which YAML does not take for a space",c+1)}return new v.CM(l.reason,u)}function P(l){try{const i=(0,g.PH)(l,{maxDepth:I.b.yamlNesting});
return(0,v.H2)(()=>new b(l,i).document())}catch(i){if(i instanceof g.tB)return V(i,l);throw i}};const F={scalar:"a single value",list:"a list",map:"a map of keys and values"};function h(l){return l.kind===
"scalar"&&l.isNull}function M(l,i,u,f){if(l.kind===i)return true;const c=h(l)?"empty":F[l.kind];f(l,`${u} must be ${F[i]}, but is ${c}.`);return false}function j(l,i){return{schema:l.schema,read(u,f,c){
const d=l.read(u,f,c);const x=d===void 0?void 0:i(d);if(!(x instanceof v.HR))return x;c(u,x.about(f));return void 0}}}function K(l){const i={schema:l.schema,read:(u,f,c)=>M(u,"scalar",f,c)?u.text:void 0};
return j(i,u=>l.parse(u))}function U(l){return!l.includes(void 0)}function W(l){return{schema:{anyOf:[{type:"array",items:l.schema},l.schema]},read(i,u,f){const c=i.kind==="list"?i.items:[i];const d=c.
map(x=>l.read(x,u,f));return U(d)?d:void 0}}}function B(l,i=H.Yj){const u=K(i);return{schema:{type:"object",additionalProperties:l.schema},read(f,c,d){if(!M(f,"map",c,d))return void 0;const x=f.entries.
map(E=>{const S=u.read(E.key,c,d);const T=l.read(E.value,E.key.text,d);return S===void 0||T===void 0?void 0:[S,T]});return U(x)?new Map(x):void 0}}}function J(l,i){return{...i,schema:{description:l,...i.
schema}}}function X(l,i=[]){const u=new Map(Object.entries(l));const f=Object.fromEntries([...u].map(([c,d])=>[c,d.schema]));return{schema:{type:"object",properties:f,required:i,additionalProperties:false},
read(c,d,x){if(!M(c,"map",d,x))return void 0;const E=new Map;for(const{key:N,value:R}of c.entries){const G=u.get(N.text);if(!G){const D=(0,v.a)(N.text,[...u.keys()]);x(N,D.about(`Unknown key in ${d}`));
E.set(D.suggestion??N.text,void 0);E.set(N.text,void 0)}else if(!h(R))E.set(N.text,G.read(R,N.text,x))}const S=i.filter(N=>!E.has(N));if(S.length>0)x(c,`${d} needs ${(0,C.KE)(S)}.`);const T=S.length===
0&&U([...E.values()]);return T?Object.fromEntries(E):void 0}}}function Q(l,i,u){const f=P(l.text);if(f instanceof v.HR){const S=`This is not valid YAML: ${f.reason}.`;const T="A value that has one of \
* [ ] { } , : # may need single quotes.";return{value:void 0,problems:[(0,z.z3)(u,S,{...l.place(f.offset),hint:T})]}}const c=new Map;const d=(S,T)=>{const N=`${S.kind} ${S.offset}`;if(c.has(N))return;
const R=l.place(S.offset,S.kind==="scalar"?S.end:void 0);c.set(N,(0,z.z3)(u,T,R))};const x={kind:"map",offset:l.start,entries:[]};const E=i.read(f&&!h(f)?f:x,"the file",d);return{value:E,problems:[...c.
values()]}}})};;
