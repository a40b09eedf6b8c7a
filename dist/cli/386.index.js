"use strict";exports.id=386;exports.ids=[386];exports.modules={1386:(function(ne,z,U){U.d(z,{patchExcerpt:function(){return ee},patchLines:function(){return G}});;let V=0;let O=0;function b(n){if(++V%10==0&&Date.now()-
O>=50){O=Date.now();setTimeout(n,0);return}const{port1:e,port2:i}=new MessageChannel;e.onmessage=()=>{e.close();n()};i.postMessage(void 0)};class D{diff(e,i,t={}){let l;if(typeof t==="function"){l=t;t=
{}}else if("callback"in t){l=t.callback}const d=this.castInput(e,t);const r=this.castInput(i,t);const s=this.removeEmpty(this.tokenize(d,t));const o=this.removeEmpty(this.tokenize(r,t));return this.diffWithOptionsObj(
s,o,t,l)}diffWithOptionsObj(e,i,t,l){var d;const r=x=>{let S=[];for(let P=x;P;){const F=P.previousComponent;delete P.previousComponent;S.push(P);P=F}S.reverse();if(u){S=this.expandDiscarded(S,u,t)}let T=this.
buildValues(S,i,e);T=this.postProcess(T,t);if(l){b(function(){l(T)});return void 0}else{return T}};let s=1;let o=e.length+i.length;if(t.maxEditLength!=null){o=Math.min(o,t.maxEditLength)}const c=(d=t.
timeout)!==null&&d!==void 0?d:Infinity;const f=Date.now()+c;const a=e.map(x=>this.normalizeToken(x,t)),h=i.map(x=>this.normalizeToken(x,t));const u=this.buildDiscardPlan(e,i,a,h,t);const m=u?u.discard.
oldSkNorm:a;const w=u?u.discard.newSkNorm:h;const N=w.length,g=m.length;if(u){o-=u.discard.discardedOld+u.discard.discardedNew}if(o<0){if(l){b(function(){l(void 0)})}return void 0}const p={oldPos:-1,lastComponent:void 0};
let k=this.extractCommon(p,w,m,0,t);if(p.oldPos+1>=g&&k+1>=N){return r(p.lastComponent)}const v=N+1;const L=new Array(g+N+3);L[v]=p;let E=-Infinity,y=Infinity;if(p.oldPos+1>=g){y=-1}if(k+1>=N){E=1}const R=()=>{
for(let x=Math.max(E,-s);x<=Math.min(y,s);x+=2){let S;const T=L[v+x-1],P=L[v+x+1];if(T){L[v+x-1]=void 0}const F=P&&P.oldPos-x<N;const q=T&&T.oldPos+1<g;if(!F&&!q){L[v+x]=void 0;continue}if(!q||F&&T.oldPos<
P.oldPos){S=this.addToPath(P,true,false,0,t)}else{S=this.addToPath(T,false,true,1,t)}k=this.extractCommon(S,w,m,x,t);if(S.oldPos+1>=g&&k+1>=N){return r(S.lastComponent)||true}else{L[v+x]=S;if(S.oldPos+
1>=g){y=Math.min(y,x-1)}if(k+1>=N){E=Math.max(E,x+1)}}}s++};if(l){(function x(){b(function(){if(s>o||Date.now()>f){return l(void 0)}if(!R()){x()}})})()}else{while(s<=o&&Date.now()<=f){const x=R();if(x){
return x}}}}addToPath(e,i,t,l,d){const r=e.lastComponent;if(r&&!d.oneChangePerToken&&r.added===i&&r.removed===t){return{oldPos:e.oldPos+l,lastComponent:{count:r.count+1,added:i,removed:t,previousComponent:r.
previousComponent}}}else{return{oldPos:e.oldPos+l,lastComponent:{count:1,added:i,removed:t,previousComponent:r}}}}extractCommon(e,i,t,l,d){const r=i.length,s=t.length;let o=e.oldPos,c=o-l,f=0;while(c+
1<r&&o+1<s&&this.equals(t[o+1],i[c+1],d)){c++;o++;f++;if(d.oneChangePerToken){e.lastComponent={count:1,previousComponent:e.lastComponent,added:false,removed:false}}}if(f&&!d.oneChangePerToken){e.lastComponent=
{count:f,previousComponent:e.lastComponent,added:false,removed:false}}e.oldPos=o;return c}equals(e,i,t){if(t.comparator){return t.comparator(e,i)}else{return e===i}}normalizeToken(e,i){if(i.ignoreCase&&
typeof e==="string"){return e.toLowerCase()}return e}buildDiscardPlan(e,i,t,l,d){if(d.comparator){return void 0}if(this.equals!==D.prototype.equals){return void 0}const r=Math.min(t.length,l.length);let s=0;
while(s<r&&t[s]===l[s]){s++}const o=new Set;for(let u=s;u<t.length;u++){o.add(t[u])}const c=new Set;for(let u=s;u<l.length;u++){c.add(l[u])}function f(u,m){const w=[];const N=[];for(let g=s;g<u.length;g++){
if(!Number.isNaN(u[g])&&m.has(u[g])){w.push(u[g]);N.push(g)}}return{skNorm:w,skToOrig:N}}const a=f(t,c);const h=f(l,o);return{prefixLen:s,discard:{oldSkNorm:a.skNorm,newSkNorm:h.skNorm,oldSkToOrig:a.skToOrig,
newSkToOrig:h.skToOrig,discardedOld:t.length-s-a.skNorm.length,discardedNew:l.length-s-h.skNorm.length}}}expandDiscarded(e,i,t){const{prefixLen:l,discard:d}=i;const r=l+d.discardedOld+d.oldSkNorm.length;
const s=l+d.discardedNew+d.newSkNorm.length;const o=[];function c(m,w,N){if(t.oneChangePerToken){for(let g=0;g<m;g++){o.push({added:w,removed:N,count:1})}}else if(m){o.push({added:w,removed:N,count:m})}}
c(l,false,false);let f=0,a=0;let h=l,u=l;for(const m of e){if(m.added){a+=m.count}else if(m.removed){f+=m.count}else{let w=0;for(let N=0;N<m.count;N++){const g=d.oldSkToOrig[f++];const p=d.newSkToOrig[a++];
if(g!==h||p!==u){c(w,false,false);w=0;c(g-h,false,true);c(p-u,true,false)}w++;h=g+1;u=p+1}c(w,false,false)}}c(r-h,false,true);c(s-u,true,false);return o}removeEmpty(e){const i=[];for(let t=0;t<e.length;t++){
if(e[t]){i.push(e[t])}}return i}castInput(e,i){return e}tokenize(e,i){return Array.from(e)}join(e){return e.join("")}postProcess(e,i){return e}get useLongestToken(){return false}buildValues(e,i,t){const l=e.
length;let d=0,r=0,s=0;for(;d<l;d++){const o=e[d];if(!o.removed){if(!o.added&&this.useLongestToken){let c=i.slice(r,r+o.count);c=c.map(function(f,a){const h=t[s+a];return h.length>f.length?h:f});o.value=
this.join(c)}else{o.value=this.join(i.slice(r,r+o.count))}r+=o.count;if(!o.added){s+=o.count}}else{o.value=this.join(t.slice(s,s+o.count));s+=o.count}}return e}};class B extends D{constructor(){super(
...arguments);this.tokenize=J}normalizeToken(e,i){e=super.normalizeToken(e,i);if(i.ignoreWhitespace){if(!i.newlineIsToken||!e.includes("\n")){e=e.trim()}}else if(i.ignoreNewlineAtEof&&!i.newlineIsToken){
if(e.endsWith("\n")){e=e.slice(0,-1)}}return e}}const _=new B;function A(n,e,i){return _.diff(n,e,i)}function te(n,e,i){i=generateOptions(i,{ignoreWhitespace:true});return _.diff(n,e,i)}function J(n,e){
if(e.stripTrailingCr){n=n.replace(/\r\n/g,"\n")}if(e.newlineIsToken){const i=n.split(/(\n|\r\n)/);if(!i[i.length-1]){i.pop()}return i}return n.match(/.*?\n|.+$/gs)||[]};function Q(n){if(n.startsWith("\
 ")||n.endsWith(" ")){return true}for(let e=0;e<n.length;e++){if(n[e]<" "||n[e]>"~"||n[e]==='"'||n[e]==="\\"){return true}}return false}function C(n){if(!Q(n)){return n}let e='"';const i=new TextEncoder().
encode(n);let t=0;while(t<i.length){const l=i[t];if(l===7){e+="\\a"}else if(l===8){e+="\\b"}else if(l===9){e+="\\t"}else if(l===10){e+="\\n"}else if(l===11){e+="\\v"}else if(l===12){e+="\\f"}else if(l===
13){e+="\\r"}else if(l===34){e+='\\"'}else if(l===92){e+="\\\\"}else if(l>=32&&l<=126){e+=String.fromCharCode(l)}else{e+="\\"+l.toString(8).padStart(3,"0")}t++}e+='"';return e}const $={includeIndex:true,
includeUnderline:true,includeFileHeaders:true};const ie={includeIndex:false,includeUnderline:false,includeFileHeaders:true};const le={includeIndex:false,includeUnderline:false,includeFileHeaders:false};
function I(n,e,i,t,l,d,r){let s;if(!r){s={}}else if(typeof r==="function"){s={callback:r}}else{s=r}const{context:o=4}=s;if(s.newlineIsToken){throw new Error("newlineIsToken may not be used with patch-\
generation functions, only with diffing functions")}if(!s.callback){return c(A(i,t,s))}else{const{callback:f}=s;A(i,t,{...s,callback:a=>{const h=c(a);f(h)}})}function c(f){if(!f){return}f.push({value:"",
lines:[]});function a(p){return p.map(function(k){return" "+k})}const h=[];let u=0,m=0,w=[],N=1,g=1;for(let p=0;p<f.length;p++){const k=f[p],v=k.lines||K(k.value);k.lines=v;if(k.added||k.removed){if(!u){
const L=f[p-1];u=N;m=g;if(L){w=o>0?a(L.lines.slice(-o)):[];u-=w.length;m-=w.length}}for(const L of v){w.push((k.added?"+":"-")+L)}if(k.added){g+=v.length}else{N+=v.length}}else{if(u){if(v.length<=o*2&&
p<f.length-2){for(const L of a(v)){w.push(L)}}else{const L=Math.min(v.length,o);for(const y of a(v.slice(0,L))){w.push(y)}const E={oldStart:u,oldLines:N-u+L,newStart:m,newLines:g-m+L,lines:w};h.push(E);
u=0;m=0;w=[]}}N+=v.length;g+=v.length}}for(const p of h){for(let k=0;k<p.lines.length;k++){if(p.lines[k].endsWith("\n")){p.lines[k]=p.lines[k].slice(0,-1)}else{p.lines.splice(k+1,0,"\\ No newline at en\
d of file");k++}}}return{oldFileName:n,newFileName:e,oldHeader:l,newHeader:d,hunks:h}}}function M(n,e){var i,t,l,d,r,s;if(!e){e=$}if(Array.isArray(n)){if(n.length>1&&!e.includeFileHeaders&&!n.every(f=>f.
isGit)){throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)")}return n.
map(f=>M(f,e)).join("\n")}const o=[];if(n.isGit){e=$;if(!n.oldFileName){throw new Error("oldFileName must be specified for Git patches")}if(!n.newFileName){throw new Error("newFileName must be specifi\
ed for Git patches")}let f=n.oldFileName;let a=n.newFileName;if(n.isCreate&&f==="/dev/null"){f=a.replace(/^b\//,"a/")}else if(n.isDelete&&a==="/dev/null"){a=f.replace(/^a\//,"b/")}o.push("diff --git "+
C(f)+" "+C(a));if(n.isDelete){o.push("deleted file mode "+((i=n.oldMode)!==null&&i!==void 0?i:"100644"))}if(n.isCreate){o.push("new file mode "+((t=n.newMode)!==null&&t!==void 0?t:"100644"))}if(n.oldMode&&
n.newMode&&!n.isDelete&&!n.isCreate){o.push("old mode "+n.oldMode);o.push("new mode "+n.newMode)}if(n.isRename){o.push("rename from "+C(((l=n.oldFileName)!==null&&l!==void 0?l:"").replace(/^a\//,"")));
o.push("rename to "+C(((d=n.newFileName)!==null&&d!==void 0?d:"").replace(/^b\//,"")))}if(n.isCopy){o.push("copy from "+C(((r=n.oldFileName)!==null&&r!==void 0?r:"").replace(/^a\//,"")));o.push("copy \
to "+C(((s=n.newFileName)!==null&&s!==void 0?s:"").replace(/^b\//,"")))}if(n.isBinary){const h=n.isCreate?"/dev/null":n.oldFileName;const u=n.isDelete?"/dev/null":n.newFileName;o.push("Binary files "+
C(h)+" and "+C(u)+" differ")}}else{if(e.includeIndex&&n.oldFileName==n.newFileName&&n.oldFileName!==void 0){o.push("Index: "+C(n.oldFileName))}if(e.includeUnderline){o.push("==========================\
=========================================")}}const c=n.hunks.length>0;if(e.includeFileHeaders&&n.oldFileName!==void 0&&n.newFileName!==void 0&&(!n.isGit||c)){o.push("--- "+C(n.oldFileName)+(n.oldHeader?
"	"+n.oldHeader:""));o.push("+++ "+C(n.newFileName)+(n.newHeader?"	"+n.newHeader:""))}for(let f=0;f<n.hunks.length;f++){const a=n.hunks[f];const h=a.oldLines===0?a.oldStart-1:a.oldStart;const u=a.newLines===
0?a.newStart-1:a.newStart;o.push("@@ -"+h+","+a.oldLines+" +"+u+","+a.newLines+" @@");for(const m of a.lines){o.push(m)}}return o.join("\n")+"\n"}function Y(n,e,i,t,l,d,r){if(typeof r==="function"){r=
{callback:r}}if(!(r===null||r===void 0?void 0:r.callback)){const s=I(n,e,i,t,l,d,r);if(!s){return}return M(s,r===null||r===void 0?void 0:r.headerOptions)}else{const{callback:s}=r;I(n,e,i,t,l,d,{...r,callback:o=>{
if(!o){s(void 0)}else{s(M(o,r.headerOptions))}}})}}function oe(n,e,i,t,l,d){return Y(n,n,e,i,t,l,d)}function K(n){const e=n.endsWith("\n");const i=n.split("\n").map(t=>t+"\n");if(e){i.pop()}else{i.push(
i.pop().slice(0,-1))}return i};const H={maxEditLength:1e3,timeout:5e3};function W(n){return n.match(/[^\n]*\n|[^\n]+/g)??[]}function se(n,e){const i=Math.min(n.length,e.length);let[t,l]=[0,0];while(t<
i&&n[t]===e[t])t++;while(l<i-t&&n.at(-1-l)===e.at(-1-l))l++;const[d,r]=[n.length-l,e.length-l];const s=diffArrays(n.slice(t,d),e.slice(t,r),H);if(!s)return[{oldStart:t,oldEnd:d,newStart:t,newEnd:r}];const o=[];
let[c,f]=[t,t];for(const{added:a,removed:h,count:u}of s){const m={oldEnd:c+(a?0:u),newEnd:f+(h?0:u)};if(a||h)o.push({oldStart:c,newStart:f,...m});c=m.oldEnd;f=m.newEnd}return o};function X(n,e){const[
i,t]=[W(n),W(e)];const l=(r,s)=>s.flatMap(o=>o.endsWith("\n")?r+o.slice(0,-1):[r+o,"\\ No newline at end of file"]);const d=[...l("-",i),...l("+",t)];return{oldStart:1,oldLines:i.length,newStart:1,newLines:t.
length,lines:d}}function*Z({before:n="",after:e}){const i=I("","",n,e,"","",{...H,context:3});const t=(l,d)=>`${d===0?0:l},${d}`;for(const l of i?.hunks??[X(n,e)]){yield`@@ -${t(l.oldStart,l.oldLines)}\
 +${t(l.newStart,l.newLines)} @@
`;for(const d of l.lines)yield`${d}
`}}function j(n,e){if(/["\\\t\n]/.test(e))return`${n} ${JSON.stringify(e)}
`;return`${n} ${e}${e.includes(" ")?"	":""}
`}function*G(n){for(const e of n){yield j("---",e.before===void 0?"/dev/null":`a/${e.path}`);yield j("+++",`b/${e.path}`);yield*Z(e)}}function ee(n,e,i){const t=[];for(const l of G(n)){e-=i(l);if(e<0)
return{lines:t,isWhole:false};t.push(l.replace(/\r?\n$/,""))}return{lines:t,isWhole:true}}})};;
