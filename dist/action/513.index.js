"use strict";exports.id=513;exports.ids=[513];exports.modules={2513:(function(I,D,r){r.d(D,{Git:function(){return F}});var T=r(6760);var O=r.n(T);var l=r(3342);var p=r(5324);var h=r(968);var m=r(1650);var E=r(8902);
;const R=[...["--literal-pathspecs","-c","log.diffMerges=separate","-c","log.follow=false"],...["log","--stdin","--topo-order","--parents","--format=commit %H %P","-z"],...["--raw","-m","--root","--no\
-abbrev","--no-renames","--no-show-signature","--no-color"]];const y=/\n?(?:commit ([\w ]+)|:\d+ (\d+) \w+ (\w+) \w+\0([^\0]+))\0/gy;function S(c){const t=[];for(const[,e,s,n,i=""]of c.matchAll(y)){const[
o="",...f]=e?.trim().split(" ")??[];const u=t.at(-1);if(e===void 0)u?.changed.set(i,s?.startsWith("100")?n:void 0);else if(o!==u?.id)t.push({id:o,parents:f,changed:new Map})}return t}var a=r(9784);var v=r(
9053);;const w=/^(?:[\da-f]{40}|[\da-f]{64})$/;const N=/^origin\/(?!.*@\{)([^:*~^\s]+)$/;const b=["fetch","--quiet","--no-tags","--no-recurse-submodules"];const B=["--deepen=32","--deepen=256","--deep\
en=2048","--unshallow"];const C=/^(.+)\0 +ctime: .*\n +mtime: (\d+):(\d+)/gm;const $={"120000":"link","160000":"checkout"};class F{root;fetchSettings;constructor(t,e=[]){this.root=t;this.fetchSettings=
e}async resolve(t){if(w.test(t)){const f=await this.listPresent([t]);if(f instanceof l.HR)return f;const u=f.size===0&&await this.fetch([t],await this.leastDepth());if(u)return u}const e=await this.lookUp(
t);const s=N.exec(t)?.[1];const n=e instanceof l.HR||M();if(!s||!n)return e;const i=e instanceof l.HR?await this.leastDepth():[];const o=await this.fetch([s==="HEAD"?s:`refs/heads/${s}`],i);return o??
this.lookUp("FETCH_HEAD")}async mergeBase(t,e){for(const n of B){if(!await this.isShallow())break;const i=await this.answer(["rev-list","--max-parents=0",`${t}...${e}`]);if(i==="")break;const o=await this.
fetch([t,e],[n]);if(o)return o}const s=await this.answer(["merge-base",t,e]);return s??new l.HR("the two branches share no commit")}parents=(0,h.RZ)(async()=>{const{stdout:t}=await this.git(["cat-file",
"commit","HEAD"]);const e=t.toString().split("\n\n",1).join("");return e.match(/(?<=^parent )\w+/gm)??[]});async tree(t,e){const s=["ls-tree","-r","-z","--full-tree",t];return this.listedTree(s,/(\d+) \w+ (\w+)\t([^\0]+)\0/g,
e)}async filesChangedSince(t){const e=["-r","--name-only","--no-renames","--ignore-submodules=none","-z"];const s=await this.git(["diff-tree",...e,t,"HEAD","--"]);return s.status===0?s.stdout.toString().
split("\0").filter(Boolean):(0,a.g)("git",s)}async log(t,e){const s=await this.git(R,H([t,"--",...e]));return s.status===0?S(s.stdout.toString()):(0,a.g)("git",s)}async checkoutTimes(t){const e=async o=>await this.
answer(["--literal-pathspecs",...o,"--",...t])??"";const[s,n]=await Promise.all([e(["ls-files","--debug","-z"]),e(["diff-index","--cached","--name-only","-z","HEAD"])]);const i=new Map;for(const[,o="",
f,u]of s.matchAll(C)){i.set(o,Number(f)*1e3+Math.floor(Number(u)/1e6))}for(const o of n.split("\0"))i.delete(o);return i}async filesLeftOut(t){if(!this.hasStateFile("info/sparse-checkout"))return void 0;
const e=["ls-files","-t","--stage","-z"];return this.listedTree(e,/(?<=^|\0)S (\d+) (\w+) 0\t([^\0]+)\0/g,t)}async conflictedFiles(t,e){const s=new RegExp(`(?<=^|\\0)(\\d+) (\\w+) ${t}\\t([^\\0]+)\\0`,
"g");return this.listedTree(["ls-files","--unmerged","-z"],s,e)}async openMerge(){if(this.hasStateFile("MERGE_HEAD"))return this.mergeOf("HEAD","MERGE_HEAD");for(const e of["CHERRY_PICK_HEAD","REBASE_\
HEAD"]){if(this.hasStateFile(e))return{ancestor:`${e}^`,ours:"HEAD",theirs:e}}const t=/^commit (\w+)/m.exec(this.readStateFile("SQUASH_MSG")??"")?.[1];return t===void 0?void 0:this.mergeOf("HEAD",t)}async mergeOf(t,e){
const s=await this.answer(["merge-base",t,e]);return s===void 0?void 0:{ancestor:s,ours:t,theirs:e}}async isNew(){return(await this.git(["rev-parse","--verify","--quiet","HEAD"])).status===1}readStateFile(t){
const e=(0,E.qb)(this.root);return e&&m.aq.read(O().join(e,t))}hasStateFile(t){return this.readStateFile(t)!==void 0}async answer(t){const{status:e,stdout:s}=await this.git(t);return e===0?s.toString().
trim():void 0}async listedTree(t,e,s){const n=await this.git(t);if(n.status!==0)return(0,a.g)("git",n);const i=Array.from(n.stdout.toString().matchAll(e),([,d="",g="",A=""])=>({file:A,id:g,kind:$[d]??
"file"}));const o=i.filter(({kind:d,file:g})=>d==="file"&&s(g));const f=await this.readBlobs((0,h.Am)(o.map(({id:d})=>d)));if(f instanceof l.HR)return f;const u=new Map;for(const{file:d,id:g}of o){const A=f.
get(g);if(!A)return new l.HR(`the checkout lacks its version of ${(0,p.TL)(d)}`);u.set(d,A)}return(0,v.g7)(i.map(({file:d,kind:g})=>[d,g]),u)}async readBlobs(t){const e=await this.listPresent(["--obje\
cts","--stdin"],H(t));if(e instanceof l.HR)return e;const s=t.filter(o=>!e.has(o));const n=s.length>0&&await this.fetchBlobs(s);if(n)return n;const i=await this.git(["cat-file","--batch"],H(t));return i.
status===0?x(i.stdout):(0,a.g)("git",i)}async listPresent(t,e){const s=["--no-walk","--missing=allow-any","--ignore-missing"];const n=await this.git(["rev-list",...s,...t],e);if(n.status!==0)return(0,
a.g)("git",n);return new Set(n.stdout.toString().match(/^\w+/gm))}async lookUp(t){const e=["rev-parse","--verify","--quiet","--end-of-options",`${t}^{commit}`];const s=await this.git(e);if(s.status===
1)return new l.HR(`git knows no commit ${(0,p.TL)(t)}`);return s.status===0?s.stdout.toString().trim():(0,a.g)("git",s)}async isShallow(){return await this.answer(["rev-parse","--is-shallow-repository"])===
"true"}async leastDepth(){return await this.isShallow()?["--depth=1"]:[]}async fetch(t,e){const s=await this.git([...b,...e,"origin",...t]);return s.status===0?void 0:(0,a.g)("git",s)}async fetchBlobs(t){
const e=["-c","fetch.negotiationAlgorithm=noop"];const s=[...e,...b,"--no-write-fetch-head","--stdin","origin"];const n=await this.git(s,H(t));return n.status===0?void 0:(0,a.g)("git",n)}git(t,e){const s=M()?
(0,E.Bt)(this.root):[];const n={...process.env,...G(this.fetchSettings)};return(0,a.e)("git",[...s,...t],{cwd:this.root,input:e,variables:n})}}function M(){return Boolean(process.env.GITHUB_ACTIONS)}function G(c){
const t=[["http.lowSpeedLimit","1"],["http.lowSpeedTime","30"],...c];const e=Number(process.env.GIT_CONFIG_COUNT??0);const s={GIT_TERMINAL_PROMPT:"0",GIT_CONFIG_COUNT:String(e+t.length)};for(const[n,[
i,o]]of t.entries()){s[`GIT_CONFIG_KEY_${e+n}`]=i;s[`GIT_CONFIG_VALUE_${e+n}`]=o}return s}function H(c){return c.map(t=>`${t}
`).join("")}function x(c){const t=new Map;for(let e=0;e<c.length;){const s=c.indexOf("\n",e)+1;const[n="",,i]=c.toString("latin1",e,s).split(" ");if(i===void 0)break;t.set(n,c.subarray(s,s+Number(i)));
e=s+Number(i)+1}return t}}),9784:(function(I,D,r){r.d(D,{e:function(){return p},g:function(){return l}});var T=r(2697);var O=r(3342);function l(h,{stderr:m}){return new O.HR(m.trim().split("\n",1).join(
"").replace(/\.$/,"")||`${h} failed`)}async function p(h,m,{cwd:E,variables:R=process.env,input:y}={}){const S=[];const a=[];try{const v=await(0,T.m)(`"${h}"`,[...m],{cwd:E,env:R,input:y===void 0?void 0:
Buffer.from(y),silent:true,ignoreReturnCode:true,listeners:{stdout:w=>S.push(w),stderr:w=>a.push(w)}});return{status:v,stdout:Buffer.concat(S),stderr:Buffer.concat(a).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${h} cannot be started`}}}})};;
