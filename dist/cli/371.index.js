"use strict";exports.id=371;exports.ids=[371];exports.modules={1371:(function(Q,W,G){G.d(W,{patchExcerpt:function(){return K},patchLines:function(){return q}});;let _=0;let j=0;function $(a){if(++_%10==0&&Date.now()-
j>=50){j=Date.now();setTimeout(a,0);return}const{port1:e,port2:t}=new MessageChannel;e.onmessage=()=>{e.close();a()};t.postMessage(void 0)};class D{diff(e,t,n={}){let o;if(typeof n==="function"){o=n;n=
{}}else if("callback"in n){o=n.callback}const r=this.castInput(e,n);const u=this.castInput(t,n);const i=this.removeEmpty(this.tokenize(r,n));const s=this.removeEmpty(this.tokenize(u,n));return this.diffWithOptionsObj(
i,s,n,o)}diffWithOptionsObj(e,t,n,o){var r;const u=f=>{let S=[];for(let P=f;P;){const N=P.previousComponent;delete P.previousComponent;S.push(P);P=N}S.reverse();if(d){S=this.expandDiscarded(S,d,n)}let E=this.
buildValues(S,t,e);E=this.postProcess(E,n);if(o){$(function(){o(E)});return void 0}else{return E}};let i=1;let s=e.length+t.length;if(n.maxEditLength!=null){s=Math.min(s,n.maxEditLength)}const l=(r=n.
timeout)!==null&&r!==void 0?r:Infinity;const c=Date.now()+l;const g=e.map(f=>this.normalizeToken(f,n)),p=t.map(f=>this.normalizeToken(f,n));const d=this.buildDiscardPlan(e,t,g,p,n);const m=d?d.discard.
oldSkNorm:g;const C=d?d.discard.newSkNorm:p;const w=C.length,h=m.length;if(d){s-=d.discard.discardedOld+d.discard.discardedNew}if(s<0){if(o){$(function(){o(void 0)})}return void 0}const k={oldPos:-1,lastComponent:void 0};
let T=this.extractCommon(k,C,m,0,n);if(k.oldPos+1>=h&&T+1>=w){return u(k.lastComponent)}const v=w+1;const x=new Array(h+w+3);x[v]=k;let L=-Infinity,O=Infinity;if(k.oldPos+1>=h){O=-1}if(T+1>=w){L=1}const b=()=>{
for(let f=Math.max(L,-i);f<=Math.min(O,i);f+=2){let S;const E=x[v+f-1],P=x[v+f+1];if(E){x[v+f-1]=void 0}const N=P&&P.oldPos-f<w;const V=E&&E.oldPos+1<h;if(!N&&!V){x[v+f]=void 0;continue}if(!V||N&&E.oldPos<
P.oldPos){S=this.addToPath(P,true,false,0,n)}else{S=this.addToPath(E,false,true,1,n)}T=this.extractCommon(S,C,m,f,n);if(S.oldPos+1>=h&&T+1>=w){return u(S.lastComponent)||true}else{x[v+f]=S;if(S.oldPos+
1>=h){O=Math.min(O,f-1)}if(T+1>=w){L=Math.max(L,f+1)}}}i++};if(o){(function f(){$(function(){if(i>s||Date.now()>c){return o(void 0)}if(!b()){f()}})})()}else{while(i<=s&&Date.now()<=c){const f=b();if(f){
return f}}}}addToPath(e,t,n,o,r){const u=e.lastComponent;if(u&&!r.oneChangePerToken&&u.added===t&&u.removed===n){return{oldPos:e.oldPos+o,lastComponent:{count:u.count+1,added:t,removed:n,previousComponent:u.
previousComponent}}}else{return{oldPos:e.oldPos+o,lastComponent:{count:1,added:t,removed:n,previousComponent:u}}}}extractCommon(e,t,n,o,r){const u=t.length,i=n.length;let s=e.oldPos,l=s-o,c=0;while(l+
1<u&&s+1<i&&this.equals(n[s+1],t[l+1],r)){l++;s++;c++;if(r.oneChangePerToken){e.lastComponent={count:1,previousComponent:e.lastComponent,added:false,removed:false}}}if(c&&!r.oneChangePerToken){e.lastComponent=
{count:c,previousComponent:e.lastComponent,added:false,removed:false}}e.oldPos=s;return l}equals(e,t,n){if(n.comparator){return n.comparator(e,t)}else{return e===t}}normalizeToken(e,t){if(t.ignoreCase&&
typeof e==="string"){return e.toLowerCase()}return e}buildDiscardPlan(e,t,n,o,r){if(r.comparator){return void 0}if(this.equals!==D.prototype.equals){return void 0}const u=Math.min(n.length,o.length);let i=0;
while(i<u&&n[i]===o[i]){i++}const s=new Set;for(let d=i;d<n.length;d++){s.add(n[d])}const l=new Set;for(let d=i;d<o.length;d++){l.add(o[d])}function c(d,m){const C=[];const w=[];for(let h=i;h<d.length;h++){
if(!Number.isNaN(d[h])&&m.has(d[h])){C.push(d[h]);w.push(h)}}return{skNorm:C,skToOrig:w}}const g=c(n,l);const p=c(o,s);return{prefixLen:i,discard:{oldSkNorm:g.skNorm,newSkNorm:p.skNorm,oldSkToOrig:g.skToOrig,
newSkToOrig:p.skToOrig,discardedOld:n.length-i-g.skNorm.length,discardedNew:o.length-i-p.skNorm.length}}}expandDiscarded(e,t,n){const{prefixLen:o,discard:r}=t;const u=o+r.discardedOld+r.oldSkNorm.length;
const i=o+r.discardedNew+r.newSkNorm.length;const s=[];function l(m,C,w){if(n.oneChangePerToken){for(let h=0;h<m;h++){s.push({added:C,removed:w,count:1})}}else if(m){s.push({added:C,removed:w,count:m})}}
l(o,false,false);let c=0,g=0;let p=o,d=o;for(const m of e){if(m.added){g+=m.count}else if(m.removed){c+=m.count}else{let C=0;for(let w=0;w<m.count;w++){const h=r.oldSkToOrig[c++];const k=r.newSkToOrig[g++];
if(h!==p||k!==d){l(C,false,false);C=0;l(h-p,false,true);l(k-d,true,false)}C++;p=h+1;d=k+1}l(C,false,false)}}l(u-p,false,true);l(i-d,true,false);return s}removeEmpty(e){const t=[];for(let n=0;n<e.length;n++){
if(e[n]){t.push(e[n])}}return t}castInput(e,t){return e}tokenize(e,t){return Array.from(e)}join(e){return e.join("")}postProcess(e,t){return e}get useLongestToken(){return false}buildValues(e,t,n){const o=e.
length;let r=0,u=0,i=0;for(;r<o;r++){const s=e[r];if(!s.removed){if(!s.added&&this.useLongestToken){let l=t.slice(u,u+s.count);l=l.map(function(c,g){const p=n[i+g];return p.length>c.length?p:c});s.value=
this.join(l)}else{s.value=this.join(t.slice(u,u+s.count))}u+=s.count;if(!s.added){i+=s.count}}else{s.value=this.join(n.slice(i,i+s.count));i+=s.count}}return e}};class z extends D{tokenize(e){return e.
slice()}join(e){return e}removeEmpty(e){return e}}const B=new z;function H(a,e,t){return B.diff(a,e,t)};const J={maxEditLength:1e3,timeout:5e3};function A(a){return a.match(/[^\n]*\n|[^\n]+/g)??[]}function R(a,e){
const t=Math.min(a.length,e.length);let[n,o]=[0,0];while(n<t&&a[n]===e[n])n++;while(o<t-n&&a.at(-1-o)===e.at(-1-o))o++;const[r,u]=[a.length-o,e.length-o];const i=H(a.slice(n,r),e.slice(n,u),J);if(!i)return[
{oldStart:n,oldEnd:r,newStart:n,newEnd:u}];const s=[];let[l,c]=[n,n];for(const{added:g,removed:p,count:d}of i){const m={oldEnd:l+(g?0:d),newEnd:c+(p?0:d)};if(g||p)s.push({oldStart:l,newStart:c,...m});
l=m.oldEnd;c=m.newEnd}return s};const M=3;function X(a){const e=[];for(const t of a){const n=e.at(-1);if(n&&t.oldStart-n.oldEnd<=2*M){n.oldEnd=t.oldEnd;n.newEnd=t.newEnd;n.edits.push(t)}else e.push({...t,
edits:[t]})}return e}function*y(a,e){for(const t of e){yield t.endsWith("\n")?a+t:`${a}${t}
\\ No newline at end of file
`}}function*F(a){const[e,t]=[A(a.before??""),A(a.after)];for(const n of X(R(e,t))){const o=Math.min(M,n.oldStart);const r=Math.min(M,e.length-n.oldEnd);const u=(s,l)=>{const c=o+l-s+r;return`${c===0?0:
s-o+1},${c}`};yield`@@ -${u(n.oldStart,n.oldEnd)} +${u(n.newStart,n.newEnd)} @@
`;let i=n.oldStart-o;for(const{oldStart:s,oldEnd:l,newStart:c,newEnd:g}of n.edits){yield*y(" ",e.slice(i,s));yield*y("-",e.slice(s,l));yield*y("+",t.slice(c,g));i=l}yield*y(" ",e.slice(i,i+r))}}function I(a,e){
if(/["\\\t\n]/.test(e))return`${a} ${JSON.stringify(e)}
`;return`${a} ${e}${e.includes(" ")?"	":""}
`}function*q(a){for(const e of a){yield I("---",e.before===void 0?"/dev/null":`a/${e.path}`);yield I("+++",`b/${e.path}`);yield*F(e)}}function K(a,e,t){const n=[];for(const o of q(a)){e-=t(o);if(e<0)return{
lines:n,isWhole:false};n.push(o.replace(/\r?\n$/,""))}return{lines:n,isWhole:true}}})};;
