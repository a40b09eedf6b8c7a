"use strict";exports.id=732;exports.ids=[732];exports.modules={7732:(function($,g,u){u.r(g);u.d(g,{printMatrix:function(){return H}});var e=u(3342);;const d=256;const b=["runs-on","container","cmake-args"];function f(n){
return typeof n==="object"&&n!==null&&!Array.isArray(n)}function l(n){const r=f(n)&&Object.keys(n).every(t=>t==="group"||t==="labels");const s=(r?Object.values(n):[n]).flat();const o=t=>typeof t==="st\
ring"&&t.trim()!=="";return s.length>0&&s.every(o)?s:void 0}function m(n){const r=f(n)&&!l(n)?n:{"runs-on":n};const s=Object.keys(r).find(i=>!b.includes(i));if(s!==void 0)return(0,e.a)(s,b);const{"run\
s-on":o,container:t="","cmake-args":a=""}=r;if(!l(o)){return new e.HR("runs-on must be a label, a list of labels, or a group with labels")}if(typeof t!=="string"&&!(f(t)&&t.image)){return new e.HR("co\
ntainer must be an image, or an object that has one")}if(typeof a!=="string")return new e.HR("cmake-args must be one string");return{"runs-on":o,container:t,"cmake-args":a}}function p(n,r){let s;try{s=
JSON.parse(n)}catch(t){return new e.HR(`it is not valid JSON, such as ["gpu-runner"] (${t.message})`)}if(!Array.isArray(s))return new e.HR('it must be a JSON list, such as ["gpu-runner"]');if(s.length*
r>d){return new e.HR(`${s.length} runners times ${r} shards is more than GitHub's limit of ${d} jobs`)}const o=[];for(const[t,a]of s.entries()){const i=m(a);if(i instanceof e.HR){return new e.HR(`in i\
tem ${t+1}, ${i.reason}`,i.suggestion)}const R=l(i["runs-on"])?.join(", ")??"";for(let c=1;c<=r;c++){o.push({...i,runner:t+1,shard:c,name:`${R}, shard ${c} of ${r}`})}}return o}var y=u(2869);var h=u(8850);
var j=u(692);;async function H(n){const r=p(n.runners,n.shards);if(r instanceof e.HR){return(0,j.Y_)((0,h.EI)({diagnostics:[(0,y.z3)("bad-usage",r.about("runners"))]}),n)}process.stdout.write(`${JSON.
stringify(r)}
`);return 0}})};;
