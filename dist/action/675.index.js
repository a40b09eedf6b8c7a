"use strict";exports.id=675;exports.ids=[675];exports.modules={9675:(function(I,T,u){u.d(T,{environmentOutputs:function(){return p},exportEnvironment:function(){return h}});var m=u(6760);var E=u.n(m);var P=u(3360);
var f=u(8390);var v=u(2915);function O(s){const[n=[],t=[]]=[process.env.PATH,s].map(c=>(0,f.Mc)(c,E().delimiter));const e=c=>{const _=new Set(t.slice(0,c));return n.filter(l=>!_.has(l)).join("\n")===t.
slice(c).join("\n")};const o=[...t.keys()].find(e);if(o===void 0)P.exportVariable("PATH",s);const r=t.findIndex(c=>n.includes(c));for(const c of t.slice(0,o??Math.max(0,r)).reverse())P.addPath(c)}function h({
exports:s}){for(const{name:n,value:t}of s){const e=process.env[n];if((0,f.Ew)(process,n)==="PATH")O(t);else P.exportVariable(n,t);if(e===void 0)Reflect.deleteProperty(process.env,n);else process.env[n]=
e}}function p(s){const{target:n,cluster:t}=s;return{"gpu-vendor":n.vendor?.name??"none","gpu-count":n.gpus.length,"gpu-archs":n.archs.join(";"),cluster:t.kind,"cluster-hosts":JSON.stringify(t.hosts),environment:JSON.
stringify((0,v.NE)(s))}}}),8390:(function(I,T,u){u.d(T,{Ew:function(){return h},Mc:function(){return O},TP:function(){return f},hS:function(){return p},iC:function(){return s},q0:function(){return v}});
var m=u(968);var E=u(6906);var P=u(9628);const f="CMAKE_RIG_DETECTED";const v="variables";function O(n,t){return(0,m.Am)((n??"").split(t)).filter(Boolean)}function h({platform:n},t){return n==="win32"?
t.toUpperCase():t}function p(n){const t=new Map(Object.entries(n.variables).map(([o,r])=>[h(n,o),r]));const{delimiter:e}=(0,E.wG)(n);for(const[o,r]of new URLSearchParams(t.get(f))){const c=h(n,o);if(c===
"PATH"){t.set(c,O(t.get(c),e).filter(_=>_!==r).join(e))}else if(t.get(c)===r)t.delete(c)}t.delete(f);return Object.fromEntries(t)}class s{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(t,e,o){
this.machine=t;this.inherited=e;this.preserved=new Set(o.map(r=>h(t,r)))}get(t){const e=h(this.machine,t);const o=this.preserved.has(e)||e==="PATH";return this.byName.get(e)?.value??(o?this.inherited[t]:
void 0)??this.machine.variables[e]}isEdited(t){return this.byName.get(h(this.machine,t))?.source===v}set(t,e,o,r){const c=h(this.machine,t);if(this.preserved.has(c))return;this.byName.set(c,{name:t,value:e,
source:o,shown:r});if(c!=="PATH")this.detected.delete(t)}setDetected(t,e,o){if(!e||this.get(t)||this.preserved.has(h(this.machine,t)))return;this.set(t,e,o,e);this.detected.set(t,e)}prepend(t,e,o){const{
delimiter:r}=(0,E.wG)(this.machine);const c=O(this.get(t),r);const _=this.byName.get(t);const l=`${e}${r}${_?.shown??"\u2026"}`;this.set(t,(0,m.Am)([e,...c]).join(r),_?`${o}; ${_.source}`:o,l)}putOnPath(t,e){
const{machine:o}=this;if(!o.files.isFolder(t)||(0,P.mY)(o,t))return;const r=(0,E.wG)(o);const c=(d,g)=>o.files.isProgram(r.join(d,(0,E.kX)(o,g)));const _=O(this.get("PATH"),r.delimiter);const l=_.find(
d=>c(d,e))===t||c(t,"python3");if(_.includes(t)&&l)return;this.prepend("PATH",t,`the toolkit's ${e}`);if(!_.includes(t)&&!this.preserved.has("PATH")){this.detected.append("PATH",t)}}list(){const t=new URLSearchParams(
this.detected);for(const[r,c]of new URLSearchParams(this.inherited[f])){if(r==="PATH"?!t.has(r,c):!this.byName.has(h(this.machine,r))){t.append(r,c)}}const e=t.size>0||this.inherited[f]!==void 0;const o={
name:f,value:t.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...e?[o]:[]]}outdated(){return Object.keys(this.inherited).filter(t=>t!==f&&this.get(t)===void 0)}}}),9628:(function(I,T,u){
u.d(T,{Bz:function(){return p},EA:function(){return h},Zy:function(){return v},ll:function(){return O},mY:function(){return f}});var m=u(5324);var E=u(6906);const P=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;
function f({files:s},n){return P.test(n)||P.test(s.realPath(n))}function v(s,n){const[t=[],e=[]]=[s,n].map(r=>(r.match(/\d+/g)??[]).map(Number));const o=t.findIndex((r,c)=>r!==e[c]);return o<0?t.length-
e.length:(t[o]??0)-(e[o]??-1)}function O(s,n,t){return s.files.list(n).filter(e=>t.test(e)).sort((e,o)=>v(o,e)).map(e=>(0,E.wG)(s).join(n,e))}function h(s,n){const t=(0,E.wG)(s.machine);return n.flatMap(
e=>{const o=s.variable(e);if(o===void 0)return[];if(t.isAbsolute(o)&&s.machine.files.isFolder(o)){return{root:t.resolve(o),source:e}}const r=o.includes(t.delimiter)?"It names one folder, and is not a \
list.":"Correct it, or unset it.";s.fail(`${e}=${(0,m.TL)(o)} is not the full path of a folder that exists.`,r);return[]})}function p(s,[n,...t]){const{files:e}=s.machine;const o=n&&t.find(({root:r})=>e.
realPath(r)!==e.realPath(n.root));if(!o)return;s.warn(`${n.source} and ${o.source} name different toolkits, ${n.root} and ${o.root}. The first is used for what the job leaves unset.`,"Set only one of \
them.")}}),2915:(function(I,T,u){u.d(T,{FJ:function(){return h},NE:function(){return O}});var m=u(8390);var E=u(5324);var P=u(968);var f=u(8376);function v({exports:s}){return s.filter(({name:n,source:t})=>n!==
m.TP&&t!==m.q0)}function O(s){const{target:n,toolkits:t,cluster:e}=s;const{vendor:o,gpus:r,source:c,driver:_}=n;const l=v(s).map(d=>[d.name,{value:d.shown,source:d.source}]);return{gpu:{vendor:o?.name??
"none",count:r.length,archs:n.archs.join(";"),driver:_,devices:r.map(({name:d,arch:g,uuid:i,memoryMiB:a})=>({name:d,arch:g,uuid:i,memoryMiB:a})),leftOut:n.leftOut.map(({name:d,uuid:g,obstacle:i})=>({name:d,
uuid:g,reason:i})),source:c},...Object.fromEntries([...t].map(([{toolkitName:d},g])=>[d.toLowerCase(),g])),cluster:e,variables:Object.fromEntries(l)}}function h(s){const{target:n,toolkits:t,cluster:e}=s;
const o=[...(0,P.Tr)(n.gpus.map(({name:l})=>l))].map(([l,d])=>`${d} \xD7 ${l}`);const r=e.hosts.length>0?`, ${(0,E.hS)(e.hosts.length,"host")}: ${(0,E.KE)(e.hosts,4)}`:"";const c=s.exports.filter(({source:l})=>l===
m.q0).length;const _=[["GPUs",o.join(", ")||"none",n.source??""],...[...t].map(([{toolkitName:l},{version:d,root:g,source:i}])=>[l,`${d??"unknown version"} in ${g}`,i]),["Cluster",e.kind+r,""],...v(s).
map(({name:l,shown:d,source:g})=>[l,d??"(not shown)",g]),...c>0?[[(0,E.hS)(c,"more variable"),"(not shown)",m.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:_}]}function p({
exports:s,outdated:n}){return[...n.map(t=>`unset ${shellQuote(t)}
`),...s.map(({name:t,value:e})=>`export ${t}=${shellQuote(e)}
`)].join("")}}),3059:(function(I,T,u){u.d(T,{M:function(){return f},n:function(){return h}});var m=u(1421);var E=u.n(m);var P=u(1650);function f(p){return{status:void 0,stdout:"",stderr:p}}function v({
code:p,message:s}){const n=p??s;return{...f(`it cannot be started (${n})`),startError:n}}function O(p){return new Promise(s=>{p.on("error",n=>{s(v(n))});p.on("close",(n,t)=>{if(t)s({...f(`it died of ${t}`),
signal:t});else s({status:n??1,stdout:"",stderr:""})})})}function h(p,s,n){try{const t=(0,m.spawn)(p,s,n);return{child:t,finished:O(t)}}catch(t){if(!(0,P.Or)(t))throw t;return{finished:Promise.resolve(
v(t))}}}}),6906:(function(I,T,u){u.d(T,{Kp:function(){return g},wG:function(){return _},kX:function(){return l},g8:function(){return c},K7:function(){return d}});var m=u(6760);var E=u.n(m);var P=u(1650);
var f=u(3059);;const v=20;const O=4e6;const h=process.platform!=="win32";function p(i){const{pid:a}=i;if(a!==void 0)(0,P.CD)(()=>process.kill(h?-a:a,"SIGKILL"));i.stdout?.destroy();i.stderr?.destroy();
i.unref()}const s=new Set;const n=["SIGINT","SIGTERM","SIGHUP"];function t(i){for(const a of s){p(a);o(a)}process.kill(process.pid,i)}function e(i){if(s.size===0)for(const a of n)process.on(a,t);s.add(
i)}function o(i){s.delete(i);if(s.size===0)for(const a of n)process.off(a,t)}function r(i,a,{cwd:D,variables:M,seconds:R=v}){const{child:w,finished:j}=(0,f.n)(i,a,{cwd:D,env:M,stdio:["ignore","pipe","\
pipe"],detached:h});if(!w)return j;e(w);return new Promise(C=>{const S={stdout:"",stderr:""};const L=A=>{clearTimeout($);if(s.has(w))p(w);o(w);C(A)};const $=setTimeout(L,R*1e3,(0,f.M)(`it did not answ\
er within ${R} seconds`));for(const A of["stdout","stderr"]){w[A]?.setEncoding("utf8").on("data",x=>{S[A]+=x;if(S[A].length>O)L((0,f.M)("it does not stop printing"))})}void j.then(A=>{L(A.status===void 0?
A:{...A,...S})})})};function c(i){return{platform:process.platform,cwd:i,variables:process.env,files:P.aq,probe:(a,D,M)=>r(a,D,{cwd:i,variables:M})}}function _({platform:i}){return i==="win32"?E().win32:
E().posix}function l({platform:i},a){return i==="win32"&&!/\.exe$/i.test(a)?`${a}.exe`:a}function d(i,a){const D=_(i);return(i.variables.PATH??i.variables.Path??"").split(D.delimiter).filter(M=>D.isAbsolute(
M)).map(M=>D.join(M,l(i,a))).find(M=>i.files.isProgram(M))}function g(i,a){const D=_(i);if(D.basename(a)===a)return d(i,a);const M=D.resolve(i.cwd,a);return[M,l(i,M)].find(R=>i.files.isProgram(R))}})};
;
