"use strict";exports.id=857;exports.ids=[857];exports.modules={4857:(function(m,d,e){e.r(d);e.d(d,{commitOf:function(){return c},hasStagedChanges:function(){return E},uncommittedIn:function(){return _}});var a=e(3342);
var l=e(1650);var o=e(9784);var f=e(8902);async function r(t,n){const s=await(0,o.e)("git",[...(0,f.Bt)(t),...n],{cwd:t});const i=s.status===1&&s.stderr==="";return s.status===0||i?s.stdout:(0,o.g)("g\
it",s)}async function c(t){if(!(0,f.VI)(t))return"";const n=await r(t,["rev-parse","--verify","--quiet","HEAD"]);return n instanceof a.HR?n:n.toString().trim()}async function _(t,n){const s=["--",".",
...n.map(g=>`:(exclude,literal)${(0,l.sq)(g)}`)];const[i,u]=await Promise.all([r(t,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...s]),r(t,["ls-files","--others","--exclude-standar\
d","-z",...s])]);if(i instanceof a.HR)return i;if(u instanceof a.HR)return u;return{diff:i,untracked:u.toString().split("\0").filter(Boolean)}}async function E(t){const n=["diff-index","--cached","--q\
uiet","HEAD","--"];return(await(0,o.e)("git",n,{cwd:t,variables:process.env})).status===1}}),9784:(function(m,d,e){e.d(d,{e:function(){return f},g:function(){return o}});var a=e(1260);var l=e(3342);function o(r,{
stderr:c}){return new l.HR(c.trim().split("\n",1).join("").replace(/\.$/,"")||`${r} failed`)}async function f(r,c,{cwd:_,variables:E=process.env,input:t}={}){const n=[];const s=[];try{const i=await(0,
a.m)(`"${r}"`,[...c],{cwd:_,env:E,input:t===void 0?void 0:Buffer.from(t),silent:true,ignoreReturnCode:true,listeners:{stdout:u=>n.push(u),stderr:u=>s.push(u)}});return{status:i,stdout:Buffer.concat(n),
stderr:Buffer.concat(s).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${r} cannot be started`}}}})};;
