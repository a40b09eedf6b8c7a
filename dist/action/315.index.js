"use strict";exports.id=315;exports.ids=[315];exports.modules={315:(function(V,z,m){m.r(z);m.d(z,{manifestSource:function(){return xe}});var T=m(6760);var v=m(1991);var D=m(968);var B=m(2869);var N=m(3342);var U=m(
2968);var C=m(578);var R=m(1559);var o=m(5324);var d=m(9053);var u=m(2259);var c=m(351);;const w=/\$\{\{([^{}]*)\}\}/g;const K=(0,u.S)((0,u.c3)((0,u.d_)(c.Yj)),t=>t.length>0?t:new N.HR("it needs at le\
ast one value"));const W=(0,u.A7)(K,(0,c.wC)(/^[\w-]+$/,"a name of letters, digits, _ and -"));const H=t=>/^matrix\.(.+)$/.exec(t.trim())?.[1];function l(t){if(t.kind==="scalar")return[t];if(t.kind===
"list")return t.items.flatMap(l);return t.entries.flatMap(({key:e,value:n})=>[e,...l(n)])}function y(t){return[...t.values()].reduce((e,{length:n})=>e*n,1)}function g(t,e,n){const s=new Map([...e].map(
([r,i])=>[r,i.reduce((f,{length:E})=>Math.max(f,E),0)]));let a=0;for(const r of l(t)){a+=r.text.length+8;for(const[i,f=""]of r.text.matchAll(w)){const E=H(f);a+=s.get(E??"")??NaN;if(E===void 0){n(r,`${(0,
o.TL)(i)} is not of the form \${{ matrix.name }}.`)}else if(e.size===0){n(r,`${(0,o.TL)(i)} is in a rule that has no matrix.`)}else if(!e.has(E)){n(r,(0,N.a)(E,[...e.keys()]).about("Unknown matrix nam\
e"))}}}return Number.isNaN(a)?void 0:a}function M(t,e){const n=new Map;for(const[s,a]of[...t].reverse()){n.set(s,a[e%a.length]??"");e=Math.floor(e/a.length)}return n}function h(t,e){if(!t.text.includes(
"${{"))return t;const n=(s,a)=>e.get(H(a)??"")??"";return{...t,text:t.text.replace(w,n)}}function O(t,e){if(t.kind==="scalar")return h(t,e);if(t.kind==="list")return{...t,items:t.items.map(s=>O(s,e))};
const n=t.entries.map(({key:s,value:a})=>({key:h(s,e),value:O(a,e)}));return{...t,entries:n}}function*k(t,e){const n=y(e);for(let s=0;s<n;s++){yield e.size===0?t:O(t,M(e,s))}}var p=m(4923);var L=m(6151);
;const $=new Map([["set",{first:"name",rest:"value"}],["add_dependencies",{first:"target",rest:"deps"}]]);const P=["CACHE","PARENT_SCOPE"];function j(t,e){const n=e.find(({key:s})=>s==="name")??e.find(
({values:s})=>s.length>0);return{command:t,name:n?.values[0]??t,fields:e}}function Y(t,e,n){return{command:t,name:e,fields:[{key:$.get(t)?.rest??"",values:n}]}}function F(t,e){const n=[];for(const a of t){
const r=e.find(i=>i.keyword===a);if(r)n.push({key:a.toLowerCase(),values:[],kind:r.kind});else n.at(-1)?.values.push((0,p._n)(a))}const s=n.every(({kind:a,values:{length:r}})=>a==="flag"?r===0:a==="st\
ring"?r===1:r>0);return s&&(0,D.Am)(n.map(({key:a})=>a)).length===n.length?n:void 0}class te{signatures;noun="rule";blankLineBetween=true;byLowerName;constructor(e){this.signatures=e;const n=[...e].map(
([s,a])=>[s.toLowerCase(),{name:s,keywords:a}]);this.byLowerName=new Map(n)}callsOf({command:e,name:n,fields:s}){const a=$.has(e)?[n,...s.flatMap(({values:r})=>r)].map(p.de):s.flatMap(({key:r,values:i})=>[
r.toUpperCase(),...i.map(p.hD)]);return[{name:e,args:a}]}print(e){return e.map(({name:n,args:s})=>{const a=$.has(n)?s.map((r,i)=>i===0?r:`
${L.BH}${r}`):s.map(r=>`
${L.BH.repeat(r.startsWith('"')?2:1)}${r}`);return`${n}(${a.join("")}
)`}).join("\n")}keyOf({command:e,name:n}){return`${e}(${n})`}read(e){const[n]=e;const s=n&&this.guess(n);const a=s&&(0,v.eA)(e,this.callsOf(s));return a?s:new N.HR("no rule can produce it")}keysIn(e){
return e.flatMap(({name:n,args:s})=>{if(n==="set"&&e.length===1){return this.keyOf(Y(n,(0,p._n)(s[0]??""),[]))}const a=this.byLowerName.get(n);const r=s[s.includes("NAME")?s.indexOf("NAME")+1:1];return a&&
r?this.keyOf({command:a.name,name:(0,p._n)(r),fields:[]}):[]})}keysUsedIn(){return[]}mayRepeat({command:e}){return e==="set"}differences(e,n){const s=({fields:r},i)=>r.find(f=>f.key===i)?.values;const a=r=>r?.
length===0?"true":(r??[]).join(", ");return(0,D.Am)([...n.fields,...e.fields].map(({key:r})=>r)).flatMap(r=>{const[i,f]=[s(e,r),s(n,r)];return JSON.stringify(i)===JSON.stringify(f)?[]:{field:r,from:a(
i),to:a(f)}})}withField(e,n,s){const a=(this.signatures.get(e.command)??[]).map(({keyword:i})=>i.toLowerCase());const r=[...e.fields.filter(i=>i.key!==n),...s.fields.filter(i=>i.key===n)];return{...e,
fields:r.sort((i,f)=>a.indexOf(i.key)-a.indexOf(f.key))}}guess({name:e,args:n}){if($.has(e)){const[r="",...i]=n.map(p._n);const f=e!=="set"||!i.some(E=>P.includes(E));return f?Y(e,r,i):void 0}const s=this.
byLowerName.get(e);const a=s&&F(n,s.keywords);return a&&j(s.name,a)}};const J=(0,u.d_)({...(0,c.Pf)((0,c.wC)(/^[^\s;]+$/,"one word"),p.Su),schema:c.Yj.schema});const ne={...c.zM,schema:{type:["boolean",
"string"]}};function X(t){return e=>t.includes(e)?new N.HR(`CMake would take ${(0,o.TL)(e)} for a keyword`):e}function se(t,e){const n=s=>s.length>0&&s;switch(t){case"string":return(0,u.S)((0,u.d_)(e),
s=>[s]);case"flag":return(0,u.S)((0,u.d_)(ne),s=>s&&[]);case"list":return(0,u.S)((0,u.c3)((0,u.d_)(e)),n);case"map":{const s=(0,c.Pf)(c.Yj,p.MJ);return(0,u.S)((0,u.A7)((0,u.d_)(s),s),a=>n([...a].map(r=>r.
join("="))))}}}function re(t,e){const n=(0,c.Pf)((0,c.Pf)(c.Yj,p.MJ),X(e.map(i=>i.keyword)));const s=e.map(i=>({...i,key:i.keyword.toLowerCase()}));const a=Object.fromEntries(s.map(({key:i,kind:f})=>[
i,se(f,n)]));const r=s.filter(i=>i.required).map(({key:i})=>i);return(0,u.S)((0,u.g1)(a,r),i=>j(t,s.flatMap(({key:f,kind:E,default:b})=>{const S=Object.hasOwn(i,f)?i[f]:E==="flag"&&b&&[];return S?{key:f,
values:S}:[]})))}const ae=(0,c.Pf)((0,c.Pf)(c.Yj,p.Su),X(P));const ie=(0,u.S)((0,u.c3)((0,u.d_)(ae)),t=>{const e=t.length>1?t.map(p.MJ):[];return e.find(n=>n instanceof N.HR)??t});const oe=(0,u.S)((0,
u.g1)({name:J,value:ie},["name","value"]),t=>Y("set",t.name,t.value));const ue=(0,u.S)((0,u.c3)(J),t=>t.length>0?t:new N.HR("it needs at least one target"));const ce=(0,u.S)((0,u.g1)({target:J,deps:ue},
["target","deps"]),t=>Y("add_dependencies",t.target,t.deps));function fe(t){return new Map([...[...t].map(([e,n])=>[e,re(e,n)]),["set",oe],["add_dependencies",ce]])};const I=(t,e="string")=>({keyword:t,
kind:e,required:true});const A=(t,e="string")=>({keyword:t,kind:e});const Q=[I("TARGET_NAME"),I("SOURCE"),A("IMPORT_FLAGS","list"),I("OUTPUT_MLIR_FILE")];const le=new Map([["iree_bytecode_module",[I("\
NAME"),I("SRC"),A("MODULE_FILE_NAME"),A("C_IDENTIFIER"),A("COMPILE_TOOL"),A("STATIC_LIB_PATH"),A("FLAGS","list"),A("FRIENDLY_NAME"),A("DEPENDS","list"),A("DEPS","list"),A("TESTONLY","flag"),{...A("PUB\
LIC","flag"),default:true}]],["iree_fetch_artifact",[I("NAME"),I("SOURCE_URL"),I("OUTPUT"),A("UNPACK","flag")]],["iree_import_tf_model",Q],["iree_import_tflite_model",Q],["iree_benchmark_suite_module_\
test",[I("NAME"),I("DRIVER"),I("EXPECTED_OUTPUT"),A("TIMEOUT"),I("MODULES","map"),A("RUNNER_ARGS","list"),A("LABELS","list"),A("XFAIL_PLATFORMS","list")]]]);function de(t){return new Map([...le,...t.signatures])}
;function me(t,e,n){if(!(0,u.Oj)(t,"map","A rule",n))return void 0;const s=t.entries.find(({key:S})=>S.text==="matrix");const a=s?W.read(s.value,"matrix",n):new Map;const r=t.entries.filter(S=>S!==s);
const i=r.filter(({key:S})=>!e.has(S.text));for(const{key:S}of i){n(S,(0,N.a)(S.text,[...e.keys(),"matrix"]).about("Unknown rule"))}if(i.length>0)return void 0;const[f]=r;const E=f&&e.get(f.key.text);
if(!E||r.length>1){const S=(0,o.KE)(r.map(({key:x})=>x.text))||"none";n(t,`Each item of rules must be one rule, but this one has ${S}.`);return void 0}const b=a&&g(f.value,a,n);return a&&b!==void 0?{command:f.
key.text,shape:E,body:f.value,matrix:a,size:b}:void 0}function he(t,e){let[n,s]=[0,0];for(const[a,r]of t){const i=r?y(r.matrix):1;n+=i;s+=i*(r?.size??0);if(n>C.b.rules||s>C.b.outputBytes/2){const f=n>
C.b.rules?`${C.b.rules} rules`:`${C.b.outputBytes/2**21} MiB`;e(a,`Here the manifest expands past the limit of ${f}. Split it.`);return false}}return true}function pe(t,e){const n=fe(t);const s=Object.
fromEntries([...n].map(([r,{schema:i}])=>[r,i]));const a={description:"One rule for each combination of these values.",...W.schema};return{schema:{type:"array",items:{type:"object",properties:{matrix:a,
...s},additionalProperties:{type:"object"}}},read(r,i,f){if(!(0,u.Oj)(r,"list",i,f))return void 0;const E=r.items.map(x=>[x,me(x,n,f)]);if(!he(E,f))return void 0;const b={source:e,rules:new Map,faultyText:[]};
const S=x=>{for(const{text:_}of l(x))b.faultyText.push(_)};for(const[x,_]of E){if(!_)S(x);else{for(const q of k(_.body,_.matrix)){const ee=_.shape.read(q,_.command,f);if(ee)b.rules.set(ee,_.body);else
S(q)}}}return b}}}function G(t,e){return(0,u.g1)({rules:(0,u.WY)("The CMake calls to write, in order.",pe(t,e))},["rules"])}function we(){return G(BUILT_IN,new SourceText("","")).schema}function ye(t,e,n){
const s=(0,d.o$)(t,e,C.b.sourceBytes,"bad-rule");if(s instanceof N.HR)return{manifest:void 0,problems:s.findings};const{value:a,problems:r}=(0,u.gM)(s,G(n,s),"bad-rule");return{manifest:a?.rules,problems:r}}
const ge=/^[ \t]*#([ \t]*)- .*(?:\r?\n[ \t]*#\1[ \t]+\S.*){0,1000}/gm;function Me({file:t,text:e},n){const s=[];for(const[a]of e.matchAll(ge)){const r=new R.D(t,`rules:
${a.replace(/^[ \t]*#/gm,"")}`);const{value:i}=(0,u.gM)(r,G(n,r),"bad-rule");for(const f of i?.rules.rules.keys()??[])s.push(f);if(s.length>C.b.rules)break}return s};function Ee(t){return t.slice(t.indexOf(
"(")+1,-1)}function Z({source:t,rules:e},n,s){const a=e.get(n);const r=a?.kind==="map"?a.entries.find(({key:i})=>i.text===s):void 0;return t.place((r?.key??a)?.offset??0)}function Oe(t,e){const n=new Set;
const s=new Map;for(const[a,r]of t.rules){const i=e.keyOf(a);const f=!$.has(a.command)&&a.fields.some(E=>/^(?:target_)?name$/.test(E.key));if(f&&n.has(i)&&!s.has(r)){const E=`More than one ${a.command}\
 is named ${a.name}.`;s.set(r,(0,B.$e)("shared-name",E,{...Z(t,a),test:a.name}))}n.add(i)}return[...s.values()]}function xe({tree:t,config:e},n){const s=(0,U.N_)(n);if(T.posix.basename(s)===U.p){const x=`${U.
p} is the output of tables, so a manifest cannot have this name.`;return new N.g7([(0,B.z3)("bad-rule",x,{file:n,line:1,hint:"Rename it."})])}const a=new te(de(e));const{manifest:r,problems:i}=ye(t,n,
a.signatures);if(!r)return new N.g7(i);const f=new Set(r.faultyText);const E=r.faultyText.some(x=>x.includes("${{"));const b=x=>(0,v.Rj)(a.callsOf(x));const S=(0,D.RZ)(()=>new Set(Me(r.source,a.signatures).
map(b)));return{file:n,text:r.source.text,outputFile:s,codec:a,items:[...r.rules.keys()],problems:[...i,...Oe(r,a)],placeOf:(x,_)=>Z(r,x,_),hasFault:x=>E||f.has(Ee(x)),isCommentedOut:x=>S().has(b(x))}}}),
2259:(function(V,z,m){m.d(z,{A7:function(){return w},Oj:function(){return R},S:function(){return o},WY:function(){return K},c3:function(){return c},d_:function(){return d},g1:function(){return W},gM:function(){
return H}});var T=m(2869);var v=m(3342);var D=m(5324);var B=m(351);var N=m(3915);const U={scalar:"a single value",list:"a list",map:"a map of keys and values"};function C(l){return l.kind==="scalar"&&
l.isNull}function R(l,y,g,M){if(l.kind===y)return true;const h=C(l)?"empty":U[l.kind];M(l,`${g} must be ${U[y]}, but is ${h}.`);return false}function o(l,y){return{schema:l.schema,read(g,M,h){const O=l.
read(g,M,h);const k=O===void 0?void 0:y(O);if(!(k instanceof v.HR))return k;h(g,k.about(M));return void 0}}}function d(l){const y={schema:l.schema,read:(g,M,h)=>R(g,"scalar",M,h)?g.text:void 0};return o(
y,g=>l.parse(g))}function u(l){return!l.includes(void 0)}function c(l){return{schema:{anyOf:[{type:"array",items:l.schema},l.schema]},read(y,g,M){const h=y.kind==="list"?y.items:[y];const O=h.map(k=>l.
read(k,g,M));return u(O)?O:void 0}}}function w(l,y=B.Yj){const g=d(y);return{schema:{type:"object",additionalProperties:l.schema},read(M,h,O){if(!R(M,"map",h,O))return void 0;const k=M.entries.map(p=>{
const L=g.read(p.key,h,O);const $=l.read(p.value,p.key.text,O);return L===void 0||$===void 0?void 0:[L,$]});return u(k)?new Map(k):void 0}}}function K(l,y){return{...y,schema:{description:l,...y.schema}}}
function W(l,y=[]){const g=new Map(Object.entries(l));const M=Object.fromEntries([...g].map(([h,O])=>[h,O.schema]));return{schema:{type:"object",properties:M,required:y,additionalProperties:false},read(h,O,k){
if(!R(h,"map",O,k))return void 0;const p=new Map;for(const{key:P,value:j}of h.entries){const Y=g.get(P.text);if(!Y){const F=(0,v.a)(P.text,[...g.keys()]);k(P,F.about(`Unknown key in ${O}`));p.set(F.suggestion??
P.text,void 0);p.set(P.text,void 0)}else if(!C(j))p.set(P.text,Y.read(j,P.text,k))}const L=y.filter(P=>!p.has(P));if(L.length>0)k(h,`${O} needs ${(0,D.KE)(L)}.`);const $=L.length===0&&u([...p.values()]);
return $?Object.fromEntries(p):void 0}}}function H(l,y,g){const M=(0,N.h)(l.text);if(M instanceof v.HR){const L=`This is not valid YAML: ${M.reason}.`;const $="A value that has one of * [ ] { } , : # \
may need single quotes.";return{value:void 0,problems:[(0,T.z3)(g,L,{...l.place(M.offset),hint:$})]}}const h=new Map;const O=(L,$)=>{const P=`${L.kind} ${L.offset}`;if(h.has(P))return;const j=l.place(
L.offset,L.kind==="scalar"?L.end:void 0);h.set(P,(0,T.z3)(g,$,j))};const k={kind:"map",offset:l.start,entries:[]};const p=y.read(M&&!C(M)?M:k,"the file",O);return{value:p,problems:[...h.values()]}}}),
3915:(function(V,z,m){m.d(z,{h:function(){return C}});var T=m(3243);var v=m(3342);var D=m(578);var B=m(5324);class N{text;events;index=0;offset=0;size=0;anchors=new Map;constructor(o,d){this.text=o;this.
events=d}document(){if(this.events[this.index++]?.type!==T.hy.DOCUMENT)return void 0;const o=this.next();this.index++;const d=this.document();if(d&&!(d.kind==="scalar"&&d.isNull)){throw new v.mB("a se\
cond YAML document starts here, and only one is read",d.offset)}return o}next(){const o=this.events[this.index++];if(!o||o.type===T.hy.POP||o.type===T.hy.DOCUMENT)return void 0;const d=o.anchorStart<0?
"":this.text.slice(o.anchorStart,o.anchorEnd);if(o.type===T.hy.ALIAS)return this.alias(d,o.anchorStart);if(o.tagStart>=0&&!this.text.startsWith("!!",o.tagStart)){throw new v.mB("! starts a YAML tag he\
re; put the value in quotes",o.tagStart)}const u=this.size;let c;if(o.type===T.hy.SCALAR){const w=(0,T.KE)(this.text,o);const K=o.style===T.jK.PLAIN&&/^(?:~|null)?$/.test(w);if(o.valueStart>=0)this.offset=
o.valueStart;c={kind:"scalar",offset:this.offset,end:o.valueEnd,text:w,isNull:K};this.grow(1+(w.length>>5),this.offset)}else{this.offset=o.start;this.grow(1,o.start);c=o.type===T.hy.SEQUENCE?this.list(
o.start):this.map(o.start)}if(d)this.anchors.set(d,{node:c,size:this.size-u});return c}alias(o,d){const u=this.anchors.get(o);if(!u)throw new v.mB(`no anchor ${(0,B.TL)(o)} is complete before here`,d);
this.grow(u.size,d);return u.node}grow(o,d){this.size+=o;if(this.size<=D.b.yamlNodes)return;const u=`with its aliases expanded, the file passes the limit of ${D.b.yamlNodes} values`;throw new v.mB(u,d)}list(o){
const d=[];for(let u=this.next();u;u=this.next())d.push(u);return{kind:"list",offset:o,items:d}}map(o){const d=new Map;const u=[];for(let c=this.next();c;c=this.next()){const w=this.next()??c;if(c.kind!==
"scalar")throw new v.mB("a key must be plain text",c.offset);if(d.has(c.text))throw new v.mB(`${(0,B.TL)(c.text)} is given twice`,c.offset);if(c.text!=="<<")d.set(c.text,{key:c,value:w});else u.push(w)}
for(const c of u.flatMap(w=>w.kind==="list"?w.items:w)){if(c.kind!=="map")throw new v.mB("<< can only merge a map",c.offset);for(const w of c.entries){if(!d.has(w.key.text))d.set(w.key.text,w)}}return{
kind:"map",offset:o,entries:[...d.values()]}}}function U(R,o){const d=R.mark?.position??0;const u=o.slice(o.lastIndexOf("\n",d)+1,d+1);if(u.endsWith("${")){return new v.CM("inside { } or [ ], YAML nee\
ds quotes around a value with ${...}",d-1)}const c=/[\n :-]\u00a0/.exec(o)?.index;if(c!==void 0){return new v.CM("this is a no-break space, which YAML does not take for a space",c+1)}return new v.CM(R.
reason,d)}function C(R){try{const o=(0,T.PH)(R,{maxDepth:D.b.yamlNesting});return(0,v.H2)(()=>new N(R,o).document())}catch(o){if(o instanceof T.tB)return U(o,R);throw o}}})};;
