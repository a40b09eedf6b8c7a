#!/usr/bin/env node
(function(){var te={1916:(function(z,K){"use strict";var t;t=true;K.Io=t=void 0;var M=new Uint32Array(65536);var _=function(v,C){var c=v.length;var h=C.length;var m=1<<c-1;var a=-1;var l=0;var r=c;var n=c;
while(n--){M[v.charCodeAt(n)]|=1<<n}for(n=0;n<h;n++){var s=M[C.charCodeAt(n)];var o=s|l;s|=(s&a)+a^a;l|=~(s|a);a&=s;if(l&m){r++}if(a&m){r--}l=l<<1|1;a=a<<1|~(o|l);l&=o}n=c;while(n--){M[v.charCodeAt(n)]=
0}return r};var b=function(v,C){var c=C.length;var h=v.length;var m=[];var a=[];var l=Math.ceil(c/32);var r=Math.ceil(h/32);for(var n=0;n<l;n++){a[n]=-1;m[n]=0}var s=0;for(;s<r-1;s++){var o=0;var u=-1;
var e=s*32;var i=Math.min(32,h)+e;for(var p=e;p<i;p++){M[v.charCodeAt(p)]|=1<<p}for(var n=0;n<c;n++){var P=M[C.charCodeAt(n)];var B=a[n/32|0]>>>n&1;var D=m[n/32|0]>>>n&1;var U=P|o;var w=((P|D)&u)+u^u|
P|D;var T=o|~(w|u);var g=u&w;if(T>>>31^B){a[n/32|0]^=1<<n}if(g>>>31^D){m[n/32|0]^=1<<n}T=T<<1|B;g=g<<1|D;u=g|~(U|T);o=T&U}for(var p=e;p<i;p++){M[v.charCodeAt(p)]=0}}var E=0;var f=-1;var d=s*32;var y=Math.
min(32,h-d)+d;for(var p=d;p<y;p++){M[v.charCodeAt(p)]|=1<<p}var N=h;for(var n=0;n<c;n++){var P=M[C.charCodeAt(n)];var B=a[n/32|0]>>>n&1;var D=m[n/32|0]>>>n&1;var U=P|E;var w=((P|D)&f)+f^f|P|D;var T=E|
~(w|f);var g=f&w;N+=T>>>h-1&1;N-=g>>>h-1&1;if(T>>>31^B){a[n/32|0]^=1<<n}if(g>>>31^D){m[n/32|0]^=1<<n}T=T<<1|B;g=g<<1|D;f=g|~(U|T);E=T&U}for(var p=d;p<y;p++){M[v.charCodeAt(p)]=0}return N};var O=function(v,C){
if(v.length<C.length){var c=C;C=v;v=c}if(C.length===0){return v.length}if(v.length<=32){return _(v,C)}return b(v,C)};K.Io=O;var I=function(v,C){var c=Infinity;var h=0;for(var m=0;m<C.length;m++){var a=O(
v,C[m]);if(a<c){c=a;h=m}}return C[h]};t=I}),8728:(function(z,K,t){(function(M,_){if(typeof define==="function"&&define.amd){define([],_)}else if(true){z.exports=_()}else{}})(this,function M(){"use str\
ict";var _=(function(){if(typeof self!=="undefined"){return self}if(typeof window!=="undefined"){return window}if(typeof _!=="undefined"){return _}return{}})();function b(){var f=_.URL||_.webkitURL||null;
var d=M.toString();return c.BLOB_URL||(c.BLOB_URL=f.createObjectURL(new Blob(["var global = (function() { if (typeof self !== 'undefined') { return self; } if (typeof window !== 'undefined') { return \
window; } if (typeof global !== 'undefined') { return global; } return {}; })(); global.IS_PAPA_WORKER=true; ","(",d,")();"],{type:"text/javascript"})))}var O=!_.document&&!!_.postMessage,I=_.IS_PAPA_WORKER||
false;var v={},C=0;var c={};c.parse=m;c.unparse=a;c.RECORD_SEP=String.fromCharCode(30);c.UNIT_SEP=String.fromCharCode(31);c.BYTE_ORDER_MARK="\uFEFF";c.BAD_DELIMITERS=["\r","\n",'"',c.BYTE_ORDER_MARK];
c.WORKERS_SUPPORTED=!O&&!!_.Worker;c.NODE_STREAM_INPUT=1;c.LocalChunkSize=1024*1024*10;c.RemoteChunkSize=1024*1024*5;c.DefaultDelimiter=",";c.Parser=p;c.ParserHandle=e;c.NetworkStreamer=r;c.FileStreamer=
n;c.StringStreamer=s;c.ReadableStreamStreamer=o;if(typeof PAPA_BROWSER_CONTEXT==="undefined"){c.DuplexStreamStreamer=u}if(I){_.onmessage=w}function h(f){if(f.charCodeAt(0)===65279){return f.slice(1)}return f}
function m(f,d){d=d||{};var y=d.dynamicTyping||false;if(E(y)){d.dynamicTypingFunction=y;y={}}d.dynamicTyping=y;d.transform=E(d.transform)?d.transform:false;if(d.downloadTimeout!==void 0){var N=parseInt(
d.downloadTimeout);if(isNaN(N)){throw new Error("Config downloadTimeout value ("+d.downloadTimeout+") not parsable by parseInt(val).")}d.downloadTimeout=N}if(d.worker&&c.WORKERS_SUPPORTED){var J=P();J.
userStep=d.step;J.userChunk=d.chunk;J.userComplete=d.complete;J.userError=d.error;d.step=E(d.step);d.chunk=E(d.chunk);d.complete=E(d.complete);d.error=E(d.error);delete d.worker;J.postMessage({input:f,
config:d,workerId:J.id});return}var k=null;if(f===c.NODE_STREAM_INPUT&&typeof PAPA_BROWSER_CONTEXT==="undefined"){k=new u(d);return k.getStream()}else if(typeof f==="string"){f=h(f);if(d.download)k=new r(
d);else k=new s(d)}else if(f.readable===true&&E(f.read)&&E(f.on)){k=new o(d)}else if(_.File&&f instanceof File||f instanceof Object)k=new n(d);return k.stream(f)}function a(f,d){var y=false;var N=true;
var J=",";var k="\r\n";var $='"';var A=$+$;var W=false;var F=null;var Z=false;Y();var j=new RegExp(i($),"g");if(typeof f==="string")f=JSON.parse(f);if(Array.isArray(f)){if(!f.length)return H(F,f,W);else if(Array.
isArray(f[0]))return H(null,f,W);else if(typeof f[0]==="object")return H(F||Object.keys(f[0]),f,W)}else if(typeof f==="object"){if(typeof f.data==="string")f.data=JSON.parse(f.data);if(Array.isArray(f.
data)){if(!f.fields)f.fields=f.meta&&f.meta.fields||F;if(!f.fields)f.fields=Array.isArray(f.data[0])?f.fields:typeof f.data[0]==="object"?Object.keys(f.data[0]):[];if(!Array.isArray(f.data[0])&&typeof f.
data[0]!=="object")f.data=[f.data]}return H(f.fields||[],f.data||[],W)}throw new Error("Unable to serialize unrecognized input");function Y(){if(typeof d!=="object")return;if(typeof d.delimiter==="str\
ing"&&!c.BAD_DELIMITERS.filter(function(et){return d.delimiter.indexOf(et)!==-1}).length){J=d.delimiter}if(typeof d.quotes==="boolean"||typeof d.quotes==="function"||Array.isArray(d.quotes))y=d.quotes;
if(typeof d.skipEmptyLines==="boolean"||typeof d.skipEmptyLines==="string")W=d.skipEmptyLines;if(typeof d.newline==="string")k=d.newline;if(typeof d.quoteChar==="string"){$=d.quoteChar;A=$+$}if(typeof d.
header==="boolean")N=d.header;if(Array.isArray(d.columns)){if(d.columns.length===0)throw new Error("Option columns is empty");F=d.columns}if(d.escapeChar!==void 0){A=d.escapeChar+$}if(d.escapeFormulae instanceof
RegExp){Z=d.escapeFormulae}else if(typeof d.escapeFormulae==="boolean"&&d.escapeFormulae){Z=/^[=+\-@\t\r].*$/}}function H(et,q,ut){var lt="";if(typeof et==="string")et=JSON.parse(et);if(typeof q==="st\
ring")q=JSON.parse(q);var nt=Array.isArray(et)&&et.length>0;var mt=!Array.isArray(q[0]);if(nt&&N){for(var _t=0;_t<et.length;_t++){if(_t>0)lt+=J;lt+=G(et[_t],_t)}if(q.length>0)lt+=k}for(var st=0;st<q.length;st++){
var Tt=nt?et.length:q[st].length;var Pt=false;var ot=nt?Object.keys(q[st]).length===0:q[st].length===0;if(ut&&!nt){Pt=ut==="greedy"?q[st].join("").trim()==="":q[st].length===1&&(q[st][0]===null||q[st][0]===
void 0||q[st][0].length===0)}if(ut==="greedy"&&nt){var ft=[];for(var ht=0;ht<Tt;ht++){var vt=mt?et[ht]:ht;ft.push(q[st][vt])}Pt=ft.join("").trim()===""}if(!Pt){for(var at=0;at<Tt;at++){if(at>0&&!ot)lt+=
J;var Et=nt&&mt?et[at]:at;lt+=G(q[st][Et],at)}if(st<q.length-1&&(!ut||Tt>0&&!ot)){lt+=k}}}return lt}function G(et,q){if(typeof et==="undefined"||et===null)return"";if(et.constructor===Date){if(isNaN(et.
getTime()))return"";return et.toISOString()}var ut=false;var lt=et.toString();if(Z&&typeof et!=="number"&&typeof et!=="bigint"&&typeof et!=="boolean"&&Z.test(lt)){lt="'"+lt;et=lt;ut=true}var nt=lt.replace(
j,A);ut=ut||y===true||typeof y==="function"&&y(et,q)||Array.isArray(y)&&y[q]||rt(nt,c.BAD_DELIMITERS)||nt.indexOf(J)>-1||lt.indexOf($)>-1||nt.charAt(0)===" "||nt.charAt(nt.length-1)===" ";return ut?$+
nt+$:nt}function rt(et,q){for(var ut=0;ut<q.length;ut++)if(et.indexOf(q[ut])>-1)return true;return false}}function l(f){this._handle=null;this._finished=false;this._completed=false;this._halted=false;
this._input=null;this._baseIndex=0;this._partialLine="";this._rowCount=0;this._start=0;this._nextChunk=null;this.isFirstChunk=true;this._completeResults={data:[],errors:[],meta:{}};d.call(this,f);this.
parseChunk=function(y,N){const J=parseInt(this._config.skipFirstNLines)||0;if(this.isFirstChunk&&J>0){let Z=this._config.newline;if(!Z){const Y=this._config.quoteChar||'"';Z=this._handle.guessLineEndings(
y,Y)}const j=y.split(Z);y=[...j.slice(J)].join(Z)}if(this.isFirstChunk&&E(this._config.beforeFirstChunk)){var k=this._config.beforeFirstChunk(y);if(k!==void 0)y=k}this.isFirstChunk=false;this._halted=
false;var $=this._partialLine+y;this._partialLine="";var A=this._handle.parse($,this._baseIndex,!this._finished);if(this._handle.paused()||this._handle.aborted()){this._halted=true;return}var W=A.meta.
cursor;if(!this._finished){this._partialLine=$.substring(W-this._baseIndex);this._baseIndex=W}if(A&&A.data)this._rowCount+=A.data.length;var F=this._finished||this._config.preview&&this._rowCount>=this.
_config.preview;if(I){_.postMessage({results:A,workerId:c.WORKER_ID,finished:F})}else if(E(this._config.chunk)&&!N){this._config.chunk(A,this._handle);if(this._handle.paused()||this._handle.aborted()){
this._halted=true;return}A=void 0;this._completeResults=void 0}if(!this._config.step&&!this._config.chunk){this._completeResults.data=this._completeResults.data.concat(A.data);this._completeResults.errors=
this._completeResults.errors.concat(A.errors);this._completeResults.meta=A.meta}if(!this._completed&&F&&E(this._config.complete)&&(!A||!A.meta.aborted)){this._config.complete(this._completeResults,this.
_input);this._completed=true}if(!F&&(!A||!A.meta.paused))this._nextChunk();return A};this._sendError=function(y){if(E(this._config.error))this._config.error(y);else if(I&&this._config.error){_.postMessage(
{workerId:c.WORKER_ID,error:y,finished:false})}};function d(y){var N=T(y);N.chunkSize=parseInt(N.chunkSize);if(!y.step&&!y.chunk)N.chunkSize=null;this._handle=new e(N);this._handle.streamer=this;this.
_config=N}}function r(f){f=f||{};if(!f.chunkSize)f.chunkSize=c.RemoteChunkSize;l.call(this,f);var d;if(O){this._nextChunk=function(){this._readChunk();this._chunkLoaded()}}else{this._nextChunk=function(){
this._readChunk()}}this.stream=function(N){this._input=N;this._nextChunk()};this._readChunk=function(){if(this._finished){this._chunkLoaded();return}d=new XMLHttpRequest;if(this._config.withCredentials){
d.withCredentials=this._config.withCredentials}if(!O){d.onload=g(this._chunkLoaded,this);d.onerror=g(this._chunkError,this)}d.ontimeout=g(this._chunkTimeout,this);d.open(this._config.downloadRequestBody?
"POST":"GET",this._input,!O);if(this._config.downloadTimeout&&!O){d.timeout=this._config.downloadTimeout}if(this._config.downloadRequestHeaders){var N=this._config.downloadRequestHeaders;for(var J in N){
d.setRequestHeader(J,N[J])}}if(this._config.chunkSize){var k=this._start+this._config.chunkSize-1;d.setRequestHeader("Range","bytes="+this._start+"-"+k)}try{d.send(this._config.downloadRequestBody)}catch($){
this._chunkError($.message)}if(O&&d.status===0)this._chunkError()};this._chunkLoaded=function(){if(d.readyState!==4)return;if(d.status<200||d.status>=400){this._chunkError();return}this._start+=this._config.
chunkSize?this._config.chunkSize:d.responseText.length;this._finished=!this._config.chunkSize||this._start>=y(d);this.parseChunk(d.responseText)};this._chunkError=function(N){var J=d.statusText||N;this.
_sendError(new Error(J))};this._chunkTimeout=function(){this._chunkError("Request timed out after "+this._config.downloadTimeout+"ms")};function y(N){var J=N.getResponseHeader("Content-Range");if(J===
null){return-1}return parseInt(J.substring(J.lastIndexOf("/")+1))}}r.prototype=Object.create(l.prototype);r.prototype.constructor=r;function n(f){f=f||{};if(!f.chunkSize)f.chunkSize=c.LocalChunkSize;l.
call(this,f);var d,y;var N=typeof FileReader!=="undefined";this.stream=function(J){this._input=J;y=J.slice||J.webkitSlice||J.mozSlice;if(N){d=new FileReader;d.onload=g(this._chunkLoaded,this);d.onerror=
g(this._chunkError,this)}else d=new FileReaderSync;this._nextChunk()};this._nextChunk=function(){if(!this._finished&&(!this._config.preview||this._rowCount<this._config.preview))this._readChunk()};this.
_readChunk=function(){var J=this._input;if(this._config.chunkSize){var k=Math.min(this._start+this._config.chunkSize,this._input.size);J=y.call(J,this._start,k)}var $=d.readAsText(J,this._config.encoding);
if(!N)this._chunkLoaded({target:{result:$}})};this._chunkLoaded=function(J){this._start+=this._config.chunkSize;this._finished=!this._config.chunkSize||this._start>=this._input.size;this.parseChunk(J.
target.result)};this._chunkError=function(){this._sendError(d.error)}}n.prototype=Object.create(l.prototype);n.prototype.constructor=n;function s(f){f=f||{};l.call(this,f);var d;this.stream=function(y){
d=y;return this._nextChunk()};this._nextChunk=function(){if(this._finished)return;var y=this._config.chunkSize;var N;if(y){N=d.substring(0,y);d=d.substring(y)}else{N=d;d=""}this._finished=!d;return this.
parseChunk(N)}}s.prototype=Object.create(s.prototype);s.prototype.constructor=s;function o(f){f=f||{};l.call(this,f);var d=[];var y=true;var N=false;this.pause=function(){l.prototype.pause.apply(this,
arguments);this._input.pause()};this.resume=function(){l.prototype.resume.apply(this,arguments);this._input.resume()};this.stream=function(J){this._input=J;this._input.on("data",this._streamData);this.
_input.on("end",this._streamEnd);this._input.on("error",this._streamError)};this._checkIsFinished=function(){if(N&&d.length===1){this._finished=true}};this._nextChunk=function(){this._checkIsFinished();
if(d.length){this.parseChunk(d.shift())}else{y=true}};this._streamData=g(function(J){try{d.push(typeof J==="string"?J:J.toString(this._config.encoding));if(y){y=false;this._checkIsFinished();this.parseChunk(
d.shift())}}catch(k){this._streamError(k)}},this);this._streamError=g(function(J){this._streamCleanUp();this._sendError(J)},this);this._streamEnd=g(function(){this._streamCleanUp();N=true;this._streamData(
"")},this);this._streamCleanUp=g(function(){this._input.removeListener("data",this._streamData);this._input.removeListener("end",this._streamEnd);this._input.removeListener("error",this._streamError)},
this)}o.prototype=Object.create(l.prototype);o.prototype.constructor=o;function u(f){var d=t(2203).Duplex;var y=T(f);var N=true;var J=false;var k=[];var $=null;this._onCsvData=function(A){var W=A.data;
if(!$.push(W)&&!this._handle.paused()){this._handle.pause()}};this._onCsvComplete=function(){$.push(null)};y.step=g(this._onCsvData,this);y.complete=g(this._onCsvComplete,this);l.call(this,y);this._nextChunk=
function(){if(J&&k.length===1){this._finished=true}if(k.length){k.shift()()}else{N=true}};this._addToParseQueue=function(A,W){k.push(g(function(){this.parseChunk(typeof A==="string"?A:A.toString(y.encoding));
if(E(W)){return W()}},this));if(N){N=false;this._nextChunk()}};this._onRead=function(){if(this._handle.paused()){this._handle.resume()}};this._onWrite=function(A,W,F){this._addToParseQueue(A,F)};this.
_onWriteComplete=function(){J=true;this._addToParseQueue("")};this.getStream=function(){return $};$=new d({readableObjectMode:true,decodeStrings:false,read:g(this._onRead,this),write:g(this._onWrite,this)});
$.once("finish",g(this._onWriteComplete,this))}if(typeof PAPA_BROWSER_CONTEXT==="undefined"){u.prototype=Object.create(l.prototype);u.prototype.constructor=u}function e(f){var d=Math.pow(2,53);var y=-d;
var N=/^\s*-?(\d+\.?|\.\d+|\d+\.\d+)([eE][-+]?\d+)?\s*$/;var J=/^((\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d\.\d+([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z)))$/;
var k=this;var $=0;var A=0;var W;var F;var Z=false;var j=false;var Y;var H=[];var G={data:[],errors:[],meta:{}};if(E(f.step)){var rt=f.step;f.step=function(ot){G=ot;if(lt())ut();else{ut();if(G.data.length===
0)return;$+=ot.data.length;if(f.preview&&$>f.preview)F.abort();else{G.data=G.data[0];rt(G,k)}}}}this.parse=function(ot,ft,ht){var vt=f.quoteChar||'"';if(!f.newline)f.newline=this.guessLineEndings(ot,vt);
Y=false;if(!f.delimiter){var at=Tt(ot,f.newline,f.skipEmptyLines,f.comments,f.delimitersToGuess);if(at.successful)f.delimiter=at.bestDelimiter;else{Y=true;f.delimiter=c.DefaultDelimiter}G.meta.delimiter=
f.delimiter}else if(E(f.delimiter)){f.delimiter=f.delimiter(ot);G.meta.delimiter=f.delimiter}var Et=T(f);Et.header=lt();if(f.preview&&f.header)Et.preview++;W=ot;F=new p(Et);G=F.parse(W,ft,ht);ut();return Z?
{meta:{paused:true}}:G||{meta:{paused:false}}};this.paused=function(){return Z};this.pause=function(){Z=true;F.abort();W=E(f.chunk)?"":W.substring(F.getCharIndex())};this.resume=function(){if(k.streamer.
_halted){Z=false;k.streamer.parseChunk(W,true)}else{setTimeout(k.resume,3)}};this.aborted=function(){return j};this.abort=function(){j=true;F.abort();G.meta.aborted=true;if(E(f.complete))f.complete(G);
W=""};this.guessLineEndings=function(ot,ft){ot=ot.substring(0,1024*1024);var ht=new RegExp(i(ft)+"([^]*?)"+i(ft),"gm");ot=ot.replace(ht,"");var vt=ot.split("\r");var at=ot.split("\n");var Et=at.length>
1&&at[0].length<vt[0].length;if(vt.length===1||Et)return"\n";var pt=0;for(var Ot=0;Ot<vt.length;Ot++){if(vt[Ot][0]==="\n")pt++}return pt>=vt.length/2?"\r\n":"\r"};function et(ot){return f.skipEmptyLines===
"greedy"?ot.join("").trim()==="":ot.length===1&&ot[0].length===0}function q(ot){if(N.test(ot)){var ft=parseFloat(ot);if(ft>y&&ft<d){return true}}return false}function ut(){if(G&&Y){Pt("Delimiter","Und\
etectableDelimiter","Unable to auto-detect delimiting character; defaulted to '"+c.DefaultDelimiter+"'");Y=false}if(f.skipEmptyLines){G.data=G.data.filter(function(ot){return!et(ot)})}if(lt())nt();return st()}
function lt(){return f.header&&H.length===0}function nt(){if(!G)return;function ot(ht){H.push(ht)}if(Array.isArray(G.data[0])){for(var ft=0;lt()&&ft<G.data.length;ft++)G.data[ft].forEach(ot);G.data.splice(
0,1)}else G.data.forEach(ot)}function mt(ot){if(f.dynamicTypingFunction&&f.dynamicTyping[ot]===void 0){f.dynamicTyping[ot]=f.dynamicTypingFunction(ot)}return(f.dynamicTyping[ot]||f.dynamicTyping)===true}
function _t(ot,ft){if(mt(ot)){if(ft==="true"||ft==="TRUE")return true;else if(ft==="false"||ft==="FALSE")return false;else if(q(ft))return parseFloat(ft);else if(J.test(ft))return new Date(ft);else return ft===
""?null:ft}return ft}function st(){if(!G||!f.header&&!f.dynamicTyping&&!f.transform)return G;function ot(ht,vt){var at=f.header?{}:[];var Et;for(Et=0;Et<ht.length;Et++){var pt=Et;var Ot=ht[Et];if(f.header)
pt=Et>=H.length?"__parsed_extra":H[Et];if(f.transform)Ot=f.transform(Ot,pt);Ot=_t(pt,Ot);if(pt==="__parsed_extra"){at[pt]=at[pt]||[];at[pt].push(Ot)}else at[pt]=Ot}if(f.header){if(Et>H.length)Pt("Fiel\
dMismatch","TooManyFields","Too many fields: expected "+H.length+" fields but parsed "+Et,A+vt);else if(Et<H.length)Pt("FieldMismatch","TooFewFields","Too few fields: expected "+H.length+" fields but \
parsed "+Et,A+vt)}return at}var ft=1;if(!G.data.length||Array.isArray(G.data[0])){G.data=G.data.map(ot);ft=G.data.length}else G.data=ot(G.data,0);if(f.header&&G.meta)G.meta.fields=H;A+=ft;return G}function Tt(ot,ft,ht,vt,at){
var Et,pt,Ot,$t;at=at||[",","	","|",";",c.RECORD_SEP,c.UNIT_SEP];for(var St=0;St<at.length;St++){var Bt=at[St];var It=0,Ut=0,Dt=0;Ot=void 0;var wt=new p({comments:vt,delimiter:Bt,newline:ft,preview:10}).
parse(ot);for(var bt=0;bt<wt.data.length;bt++){if(ht&&et(wt.data[bt])){Dt++;continue}var Ct=wt.data[bt].length;Ut+=Ct;if(typeof Ot==="undefined"){Ot=Ct;continue}else if(Ct>0){It+=Math.abs(Ct-Ot);Ot=Ct}}
if(wt.data.length>0)Ut/=wt.data.length-Dt;if(Ut>1.99&&(typeof pt==="undefined"||It<pt||It===pt&&Ut>$t)){pt=It;Et=Bt;$t=Ut}}f.delimiter=Et;return{successful:!!Et,bestDelimiter:Et}}function Pt(ot,ft,ht,vt){
var at={type:ot,code:ft,message:ht};if(vt!==void 0){at.row=vt}G.errors.push(at)}}function i(f){return f.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function p(f){f=f||{};var d=f.delimiter;var y=f.newline;var N=f.
comments;var J=f.step;var k=f.preview;var $=f.fastMode;var A;var W=null;var F=false;if(f.quoteChar===void 0||f.quoteChar===null){A='"'}else{A=f.quoteChar}var Z=A;if(f.escapeChar!==void 0){Z=f.escapeChar}
if(typeof d!=="string"||d===""||c.BAD_DELIMITERS.indexOf(d)>-1)d=",";if(N===d)throw new Error("Comment character same as delimiter");else if(N===true)N="#";else if(typeof N!=="string"||c.BAD_DELIMITERS.
indexOf(N)>-1)N=false;if(y!=="\n"&&y!=="\r"&&y!=="\r\n")y="\n";var j=0;var Y=false;this.parse=function(H,G,rt){if(typeof H!=="string")throw new Error("Input must be a string");var et=H.length,q=d.length,
ut=y.length,lt=N.length;var nt=E(J);j=0;var mt=[],_t=[],st=[],Tt=0;if(!H)return Dt();if($||$!==false&&H.indexOf(A)===-1){var Pt=H.split(y);for(var ot=0;ot<Pt.length;ot++){st=Pt[ot];j+=st.length;if(ot!==
Pt.length-1)j+=y.length;else if(rt)return Dt();if(N&&st.substring(0,lt)===N)continue;if(nt){mt=[];St(st.split(d));wt();if(Y)return Dt()}else St(st.split(d));if(k&&ot>=k){mt=mt.slice(0,k);return Dt(true)}}
return Dt()}var ft=H.indexOf(d,j);var ht=H.indexOf(y,j);var vt=new RegExp(i(Z)+i(A),"g");var at=H.indexOf(A,j);for(;;){if(H[j]===A){at=j;j++;for(;;){at=H.indexOf(A,at+1);if(at===-1){if(!rt){_t.push({type:"\
Quotes",code:"MissingQuotes",message:"Quoted field unterminated",row:mt.length,index:j})}return It()}if(at===et-1){var Et=H.substring(j,at).replace(vt,A);return It(Et)}if(A===Z&&H[at+1]===Z){at++;continue}
if(A!==Z&&at!==0&&H[at-1]===Z){continue}if(ft!==-1&&ft<at+1){ft=H.indexOf(d,at+1)}if(ht!==-1&&ht<at+1){ht=H.indexOf(y,at+1)}var pt=ht===-1?ft:Math.min(ft,ht);var Ot=Bt(pt);if(H.substr(at+1+Ot,q)===d){
st.push(H.substring(j,at).replace(vt,A));j=at+1+Ot+q;if(H[at+1+Ot+q]!==A){at=H.indexOf(A,j)}if(ft!==-1&&ft<j)ft=H.indexOf(d,j);if(ht!==-1&&ht<j)ht=H.indexOf(y,j);break}var $t=Bt(ht);if(H.substring(at+
1+$t,at+1+$t+ut)===y){st.push(H.substring(j,at).replace(vt,A));Ut(at+1+$t+ut);if(ft!==-1&&ft<j)ft=H.indexOf(d,j);at=H.indexOf(A,j);if(nt){wt();if(Y)return Dt()}if(k&&mt.length>=k)return Dt(true);break}
_t.push({type:"Quotes",code:"InvalidQuotes",message:"Trailing quote on quoted field is malformed",row:mt.length,index:j});at++;continue}continue}if(N&&st.length===0&&H.substring(j,j+lt)===N){if(ht===-1)
return Dt();j=ht+ut;ht=H.indexOf(y,j);if(ft!==-1&&ft<j)ft=H.indexOf(d,j);continue}if(ft!==-1&&(ft<ht||ht===-1)){st.push(H.substring(j,ft));j=ft+q;ft=H.indexOf(d,j);continue}if(ht!==-1){st.push(H.substring(
j,ht));Ut(ht+ut);if(nt){wt();if(Y)return Dt()}if(k&&mt.length>=k)return Dt(true);continue}break}return It();function St(bt){mt.push(bt);Tt=j}function Bt(bt){var Ct=0;if(bt!==-1){var Lt=H.substring(at+
1,bt);if(Lt&&Lt.trimStart()===""){Ct=Lt.length}}return Ct}function It(bt){if(rt)return Dt();if(typeof bt==="undefined")bt=H.substring(j);st.push(bt);j=et;St(st);if(nt)wt();return Dt()}function Ut(bt){
j=bt;St(st);st=[];ht=H.indexOf(y,j)}function Dt(bt){if(f.header&&!G&&mt.length&&!F){const Ct=mt[0];const Lt=Object.create(null);const xt=new Set(Ct);let Kt=false;for(let Nt=0;Nt<Ct.length;Nt++){let At=h(
Ct[Nt]);if(E(f.transformHeader))At=f.transformHeader(At,Nt);if(!Lt[At]){Lt[At]=1;Ct[Nt]=At}else{let jt;let kt=Lt[At];do{jt=`${At}_${kt}`;kt++}while(xt.has(jt));xt.add(jt);Ct[Nt]=jt;Lt[At]=kt;Kt=true;if(W===
null){W={}}W[jt]=At}xt.add(At)}if(Kt){console.warn("Duplicate headers found and renamed.")}F=true}return{data:mt,errors:_t,meta:{delimiter:d,linebreak:y,aborted:Y,truncated:!!bt,cursor:Tt+(G||0),renamedHeaders:W}}}
function wt(){J(Dt());mt=[];_t=[]}};this.abort=function(){Y=true};this.getCharIndex=function(){return j}}function P(){if(!c.WORKERS_SUPPORTED)return false;var f=b();var d=new _.Worker(f);d.onmessage=B;
d.id=C++;v[d.id]=d;return d}function B(f){var d=f.data;var y=v[d.workerId];var N=false;if(d.error)y.userError(d.error,d.file);else if(d.results&&d.results.data){var J=function(){N=true;D(d.workerId,{data:[],
errors:[],meta:{aborted:true}})};var k={abort:J,pause:U,resume:U};if(E(y.userStep)){for(var $=0;$<d.results.data.length;$++){y.userStep({data:d.results.data[$],errors:d.results.errors,meta:d.results.meta},
k);if(N)break}delete d.results}else if(E(y.userChunk)){y.userChunk(d.results,k,d.file);delete d.results}}if(d.finished&&!N)D(d.workerId,d.results)}function D(f,d){var y=v[f];if(E(y.userComplete))y.userComplete(
d);y.terminate();delete v[f]}function U(){throw new Error("Not implemented.")}function w(f){var d=f.data;if(typeof c.WORKER_ID==="undefined"&&d)c.WORKER_ID=d.workerId;if(typeof d.input==="string"){_.postMessage(
{workerId:c.WORKER_ID,results:c.parse(d.input,d.config),finished:true})}else if(_.File&&d.input instanceof File||d.input instanceof Object){var y=c.parse(d.input,d.config);if(y)_.postMessage({workerId:c.
WORKER_ID,results:y,finished:true})}}function T(f){if(typeof f!=="object"||f===null)return f;var d=Array.isArray(f)?[]:{};for(var y in f)d[y]=T(f[y]);return d}function g(f,d){return function(){f.apply(
d,arguments)}}function E(f){return typeof f==="function"}return c})}),692:(function(z,K,t){"use strict";t.d(K,{Y_:function(){return B},M9:function(){return p},x3:function(){return P}});var M=t(2869);var _=t(
8376);;function b(D,{program:U,settings:w}){const T=(d,y)=>y?[`--${d}`,y]:[];const g=[...D==="generate"?["prune"]:[],"force","only-new"];const E=w["working-directory"];const f=[...T("working-directory",
E==="."?void 0:E),...T("config-file",w["config-file"]),...T("dialect",w.dialect),...(w.exclude??[]).flatMap(d=>T("exclude",d)),...g.filter(d=>w[d]).map(d=>`--${d}`),...T("base",w.base),...w.paths.map(
d=>d.startsWith("-")?`./${d}`:d)];return[U,D,...f.map(_.ZL)].join(" ")}function O({diagnostics:D,base:U},w){const T=N=>D.some(({fix:J})=>J===N);const g=N=>({...w,settings:{...w.settings,...N}});const E=b(
"generate",w);const f=D.filter(M.bJ);const d=f.some(({fix:N})=>N===void 0)?"fix the other errors, then run:":"run:";const y=N=>{const J={base:w.settings.base??U};const k=T("generate")||T("both")||f.some(
({code:A})=>A==="test-not-in-table");const $=k?` && ${b("generate",g(J))}`:"";return b("import",g({...J,force:N}))+$};if(T("import")){const N={text:"To keep what the CMake says, run:",command:y(false)};
const J=`If the table is right, and every edit to the CMake is to go, ${d}`;return T("either")?[{text:J,command:b("generate",g({force:true}))},N]:[N]}if(T("either")||T("both")){return[{text:"If the CM\
ake is right, run:",command:y(T("both"))},{text:`If the table is right, ${d}`,command:E}]}return T("generate")?[{text:`To bring the CMake up to date, ${d}`,command:E}]:[]}var I=t(2794);var v=t(8850);var C=t(
7975);var c=t(5324);;const h={error:"red",warning:"yellow",notice:"cyan"};const m={"+":"green","-":"red","@":"cyan"};const a={findings:1e3,edits:200,diffLines:120};const l=140;function r({excerpt:D,line:U,
column:w=1,endColumn:T=w,severity:g},E){if(!D||U===void 0)return[];const f=w>l-20?w-40:0;const d=(A,W)=>(0,c.RK)(D.slice(A,Math.min(W,f+l))).replaceAll("	"," ");const y=(f>0?"\u2026":"")+d(f,w-1);const N=d(
w-1,T-1);const J=d(T-1,Infinity)+(D.length>f+l?"\u2026":"");const k=E(h[g],"^".repeat(Math.max(1,N.length)));const $=A=>E("dim",`${A.padStart(5)} |`);return[`${$(String(U))} ${y}${N}${J}`,`${$("")} ${"\
 ".repeat(y.length)}${k}`]}function n(D,U){const{severity:w,code:T,message:g,hint:E,output:f}=D;const d=(0,c.RK)((0,M.df)(D));const y=U(h[w],`${w}:`);return[`${d&&`${U("bold",`${d}:`)} `}${y} ${(0,c.RK)(
g)} ${U("dim",`[${T}]`)}`,...w==="notice"?[]:r(D,U),...E?[`      ${U("dim","=")} ${(0,c.RK)(E)}`]:[],...f?(0,c.RK)(f).split("\n").map(N=>`      ${U("dim",">")} ${N}`):[]]}function s({title:D,columns:U,
rows:w},T){const g=[U,...w].map(y=>y.map(c.RK));const E=U.map((y,N)=>Math.min(60,g.reduce((J,k)=>Math.max(J,k[N]?.length??0),0)));const[f="",...d]=g.map(y=>`  ${y.map((N,J)=>N.padEnd(E[J]??0)).join(" \
 ")}`.trimEnd());return[T("bold",D),T("dim",f),...d]}function o(D,U,w){const T=D.length-U;const g=T>0?[`\u2026 and ${T} more. --verbose shows all.`]:[];return[...D.slice(0,U).flatMap(w),...g]}async function u(D,U,w){
const T=D.filter(({before:y})=>y);if(T.length===0)return[];const{patchExcerpt:g}=await t.e(371).then(t.bind(t,1371));const{lines:E,isWhole:f}=g(T,U,()=>1);const d=E.map(y=>w(m[y.charAt(0)]??"reset",(0,
c.RK)(y)));return f?d:[...d,"\u2026 --format patch prints the whole diff."]}async function e(D,{advice:U=[],colour:w,verbose:T}={}){const g=(y,N)=>w?(0,C.styleText)(y,N):N;const E=y=>T?Infinity:y;const f=(0,
v.N4)(D);const d=[...D.listings.map(y=>s(y,g)),o(D.diagnostics.toSorted(v.td),E(a.findings),y=>n(y,g)),await u(D.pending,E(a.diffLines),g),D.written.flatMap(({path:y,edits:N,before:J})=>[`${J===void 0?
"Created":"Updated"} ${(0,c.RK)(y)}`,...o(N,E(a.edits),k=>[`  ${(0,c.RK)(k)}`])]),[...D.notes.map(c.RK),...f?[g("bold",`${f}.`)]:[],...U.map(({text:y,command:N})=>`${y} ${(0,c.RK)(N)}`)]];return d.filter(
y=>y.length>0).map(y=>`${y.join("\n")}
`).join("\n")};function i(D){return D.replaceAll("##[","## [").replace(/^((?:[^\S\r\n]|\u0085)*):(?=:)/gm,"$1: ")};function p(D,U){const w=process.env.GITHUB_ACTIONS==="true";D.write(w?i(U):U)}async function P(D,U,w){
const T=w.isTTY&&w.hasColors();p(w,await e(D,{advice:O(D,{program:"cmake-rig",settings:U}),colour:T,verbose:U.verbose}))}async function B(D,U){const w=(0,v.$u)(D);if(U.format==="json")process.stdout.write(
(0,I.Q)(D));else if(U.format==="text"){await P(D,U,w===2?process.stderr:process.stdout)}else{const{patchLines:T}=await t.e(371).then(t.bind(t,1371));process.stdout.write([...T([...D.pending,...D.written])].
join(""));await P({...D,pending:[]},U,process.stderr)}return w}}),4923:(function(z,K,t){"use strict";t.d(K,{DZ:function(){return r},MJ:function(){return u},MV:function(){return l},Su:function(){return o},
Vp:function(){return s},_n:function(){return a},b9:function(){return n},ce:function(){return h},de:function(){return m},hD:function(){return c}});var M=t(3342);var _=t(5324);const b={"\\":"\\\\",'"':'\
\\"',"\n":"\\n","\r":"\\r"};const O={n:"\n",r:"\r",t:"	","\n":"",";":"\\;"};const I=/[\\"\n\r]/g;const v=/^[^\s()#"\\;[\]]+$/;const C=/\$[\w/.+-]*\{|[^\w/.+-]/g;function c(e){return`"${e.replace(I,i=>b[i]??
i)}"`}function h(e){return c(e).replaceAll("$","\\$")}function m(e){return v.test(e)?e:c(e)}function a(e){if(e.startsWith("[")){const p=/^\[(=*)\[\n?(.*)\]\1\]$/s.exec(e)?.[2];if(p!==void 0)return p}const i=e.
startsWith('"')?e.slice(1,-1):e;return i.includes("\\")?i.replace(/\\(.)/gs,(p,P)=>O[P]??P):i}function l(e){return/^\[=*\[/.test(e)?/\$\w*\{/.test(e):/\\\$\w*\{|\$\w*\\\{/.test(e.replaceAll("\\\\",""))}
function r(e){if(!/^\$(?:ENV|CACHE)?\{/.test(e))return false;let i=0;for(const{0:p,index:P}of e.matchAll(/[{}]/g)){i+=p==="{"?1:-1;if(i===0)return P===e.length-1}return false}function n(e){return e.split(
/(?<!\\);/).map(i=>i.replaceAll("\\;",";"))}function s(e){return e.map(i=>i.replaceAll(";","\\;")).join(";")}function o(e){if(!e.includes("$"))return e;let i=0;for(const[p]of e.matchAll(C)){if(/^\$(?:ENV|CACHE)?\{$/.
test(p))i++;else if(p.length>1){return new M.HR(`${(0,_.TL)(e)} has ${p}, but CMake knows only \${ and $ENV{`)}else if(i>0&&p==="}")i--;else if(i>0&&p!=="$"){return new M.HR(`${(0,_.TL)(e)} has ${(0,_.
TL)(p)} inside \${...}, which CMake rejects`)}}return i===0?e:new M.HR(`${(0,_.TL)(e)} has a \${ that is never closed`)}function u(e){if(e.endsWith("\\")){return new M.HR(`${(0,_.TL)(e)} ends with a b\
ackslash, which a CMake list cannot carry`)}if(e.split("[").length!==e.split("]").length){return new M.HR(`${(0,_.TL)(e)} has an unbalanced bracket, which a CMake list cannot carry`)}return o(e)}}),1991:(function(z,K,t){
"use strict";t.d(K,{N:function(){return I},R:function(){return v}});var M=t(968);var _=t(3101);const b={name:"endif",args:[],usual:"endif()"};const O=(0,M.x)(C=>({name:"if",args:(0,_.qw)(C).map(({text:c})=>c),
usual:`if(${C})`}));function I(C,c){const h=[];for(const m of C)h.push(O(m));for(const m of c)h.push(m);for(let m=C.length;m>0;m--)h.push(b);return h}function v(C){return C.map(({name:c,args:h})=>`${c.
toLowerCase()}(${h.join(" ")})`).join("")}}),3101:(function(z,K,t){"use strict";t.d(K,{$m:function(){return B},AN:function(){return p},Fu:function(){return P},Nd:function(){return C},Xy:function(){return _},
qw:function(){return w},t6:function(){return b},vP:function(){return v},wB:function(){return D},wL:function(){return U},xC:function(){return n}});var M=t(3342);const _=10;const b=32;const O=34;const I=35;
const v=40;const C=41;const c=91;const h=92;const m=36;const a=/\[=*\[/y;const l=/\$\(\w*\)/y;const r=/"(?:\$\(\w*\)|\\.|[^\r\n()#\\"]){0,10000}"/y;function n(T){return T<=b&&(T===b||T===_||T===13||T===
9)}function s(T,g,E){T.lastIndex=E;return T.test(g)?T.lastIndex:void 0}function o(T,g){const E=s(a,T,g);if(E===void 0)return void 0;const f=T.slice(g,E).replaceAll("[","]");const d=T.indexOf(f,E);if(d<
0)throw new M.mB("this bracket is never closed",g);return d+f.length}function u(T,g){const E=o(T,g+1)??T.indexOf("\n",g);return E<0?T.length:E}function e(T,g){for(let E=g+1;E<T.length;E++){const f=T.charCodeAt(
E);if(f===O)return E+1;if(f===h)E++}throw new M.mB("this quote is never closed",g)}function i(T,g){while(g<T.length){const E=T.charCodeAt(g);if(n(E)||E===v||E===C||E===I)break;if(E===O){const f=s(r,T,
g);if(f===void 0)break;g=f}else if(E===h){if(/^\r?\n|^$/.test(T.slice(g+1,g+3))){throw new M.mB("a backslash cannot end a line outside quotes",g)}g+=2}else g=(E===m?s(l,T,g):void 0)??g+1}return g}function p(T,g){
while(g<T.length&&n(T.charCodeAt(g)))g++;return g}function P(T,g){g=p(T,g);while(g<T.length&&T.charCodeAt(g)===I){g=p(T,u(T,g))}return g}function B(T,g){const E=T.charCodeAt(g);if(E===v||E===C)return g+
1;if(E===O)return e(T,g);return(E===c?o(T,g):void 0)??i(T,g)}function D(T,g){while(g<T.length){const E=T.charCodeAt(g);if(E===_)return g+1;if(E===I)g=u(T,g);else if(n(E))g++;else throw new M.mB("a com\
mand must start on a line of its own",g)}return g}function U(T){const g=[];for(let E=p(T,0);E<T.length;){const f=u(T,E);g.push(T.slice(E,f).trimEnd());E=p(T,f)}return g}function w(T){const g=[];for(let E=0,
f=P(T,0);f<T.length;f=P(T,E)){const d=T.slice(E,f);E=B(T,f);g.push({gap:d,text:T.slice(f,E)})}return g}}),2260:(function(z,K,t){"use strict";t.d(K,{G:function(){return a},c:function(){return h}});var M=t(
3342);var _=t(578);var b=t(3101);const O=/([A-Za-z_]\w*)[ \t]*\(/y;const I=new Set(["if","foreach","while","function","macro","block"]);function v(l,r,n){O.lastIndex=r;const s=O.exec(l)?.[1]?.toLowerCase();
if(!s)throw new M.mB("a command such as name(...) is expected here",r);const o=[];for(let u=O.lastIndex,e=1;;){const i=(0,b.Fu)(l,u);if(i>=l.length)throw new M.mB(`${s}( is never closed`,r);u=(0,b.$m)(
l,i);const p=l.slice(i,u);if(p==="("&&++e>_.b.cmakeNesting)throw C(i);if(p===")"&&--e===0)return{name:s,args:o,start:r,end:u};if(o.length>=n)throw c(r);o.push(p.includes("\r")?p.replaceAll("\r\n","\n"):
p)}}function C(l){return new M.mB(`nesting is limited to ${_.b.cmakeNesting} levels`,l)}function c(l){return new M.mB(`a block is limited to ${_.b.blockArguments} arguments`,l)}function h(l,r){const n=[];
const s=[];for(let o=r,u=_.b.blockArguments;;){const e=v(l,o,u);u-=e.args.length+1;if(u<0)throw c(r);const{name:i}=e;n.push(e);if(I.has(i)){if(s.push(e)>_.b.cmakeNesting)throw C(o)}else if(i.startsWith(
"end")&&I.has(i.slice(3))){if(s.pop()?.name!==i.slice(3))throw m(e,i.slice(3))}else if((i==="else"||i==="elseif")&&s.at(-1)?.name!=="if"){throw m(e,"if")}const p=s.at(-1);if(!p)return n;o=(0,b.Fu)(l,(0,
b.wB)(l,e.end));if(o>=l.length){const P=`${p.name}() has no end${p.name}()`;throw new M.mB(P,p.start)}}}function m({name:l,start:r},n){return new M.mB(`${l}() has no ${n}() to belong to`,r)}function*a(l){
for(let r=(0,b.Fu)(l,0);r<l.length;){const n=h(l,r);yield*n;r=(0,b.Fu)(l,(0,b.wB)(l,n.at(-1)?.end??r))}}}),6151:(function(z,K,t){"use strict";t.d(K,{BC:function(){return v},BH:function(){return b},Tv:function(){
return c},qn:function(){return O}});var M=t(3101);const _=80;const b="  ";function O(h){let m="";let a="(";for(const l of h){m+=l===")"||a==="("?l:` ${l}`;a=l}return m}function I(h,m,a){const{name:l,args:r}=h;
const n=`${m}${l}(${O(r)})`;if(n.length<=_||!r.some((o,u)=>a(h,o,u)))return n;const s=r.map((o,u)=>(u===0||a(h,o,u)?`
${m}${b}`:" ")+o);return`${m}${l}(${s.join("")})`}function v(h,m){let a=0;const l=h.map(r=>{if(r.name==="endif")a--;return I(r,b.repeat(r.name==="if"?a++:a),m)});return l.join("\n")}const C=h=>h==="("||
h===")";function c(h,m){let[a,l,r]=["",0,0];const n=()=>{const s=(0,M.Fu)(h,r);r=(0,M.$m)(h,s);return h.slice(s,r)};for(const{name:s,args:o}of m){if(n().toLowerCase()!==s.toLowerCase()||n()!=="(")return void 0;
for(const u of o){const e=n();if(e===u)continue;if(C(e)||C(u)||u.includes("\n"))return void 0;a+=h.slice(l,r-e.length)+u;l=r}if(n()!==")")return void 0}return r===h.length?a+h.slice(l):void 0}}),3738:(function(z,K,t){
"use strict";t.d(K,{R:function(){return _},bI:function(){return O},rD:function(){return b},xP:function(){return I}});var M=t(4923);function _({name:v,args:C}){return v==="set_tests_properties"||v==="s\
et_property"&&C[0]==="TEST"}function b({name:v}){return/(?:^|_)test(?:_|$)/.test(v)&&!v.includes("propert")}function O({args:v}){return(0,M._n)(v[v[0]==="NAME"||v[0]==="TEST"?1:0]??"")}function I(v){if(!_(
v))return[];const C=v.name==="set_property"?1:0;const c=v.args.findIndex(h=>/^(?:PROPERT(?:Y|IES)|APPEND(?:_STRING)?)$/.test(h));return v.args.slice(C,c).map(M._n)}}),968:(function(z,K,t){"use strict";
t.d(K,{$z:function(){return M},Am:function(){return _},Nh:function(){return v},RZ:function(){return O},Tr:function(){return C},n6:function(){return b},x:function(){return I}});function M(c,h){const m=new Map;
for(const a of c){const l=h(a);const r=m.get(l);if(r)r.push(a);else m.set(l,[a])}return m}function _(c){return[...new Set(c)]}function b(c,h){return c<h?-1:Number(c>h)}function O(c){let h;return()=>(h??=
{value:c()}).value}function I(c){const h=new Map;return m=>{let a=h.get(m);if(a===void 0)h.set(m,a=c(m));return a}}function v(c,h){const m=[];for(const l of c){const r=h(l);let n=0;for(let s=m.length;n<
s;){const o=n+s>>1;if((m[o]?.rank??r)<r)n=o+1;else s=o}m[n]={item:l,rank:r,previous:m[n-1]}}const a=[];for(let l=m.at(-1);l;l=l.previous)a.push(l.item);return a.reverse()}function C(c){const h=new Map;
for(const m of c)h.set(m,(h.get(m)??0)+1);return h}}),8429:(function(z,K,t){"use strict";t.d(K,{An:function(){return O},Pe:function(){return v},WE:function(){return I},wC:function(){return b}});var M=t(
968);function _(C,c){return C.length===c.length&&C.every((h,m)=>h===c[m])}function b(C,c){if(_(C,c))return new Set;const h=new Map(c.map((a,l)=>[a,l]));const m=new Set(C.filter(a=>h.has(a)));for(const a of(0,
M.Nh)([...m],l=>h.get(l)??0))m.delete(a);return m}function O(C,c){if(_(C,c))return C;const h=new Set(C);const m=new Map;let a=[];for(const l of c){if(!h.has(l))a.push(l);else if(a.length>0){m.set(l,a);
a=[]}}return[...C.flatMap(l=>[...m.get(l)??[],l]),...a]}function I(C,c){const h=new Map(C.map((a,l)=>[a,l]));const m=(a,l)=>c(a).reduce((r,n)=>Math.max(r,(h.get(n)??0)+.5),l);return C.map((a,l)=>({item:a,
rank:m(a,l)})).sort((a,l)=>a.rank-l.rank).map(({item:a})=>a)}function v(C,c,h,m){const a=new Map;const l=(0,M.$z)(c,h);for(const[r,n]of(0,M.$z)(C,h)){const s=new Set(l.get(r));const o=n.length+s.size>
2;const u=new Map(o?[...n,...s].map(i=>[i,m(i)]):[]);const[e=[]]=u.values();for(let i=0;i<=e.length;i++){const p=(0,M.$z)([...s].reverse(),P=>u.get(P)?.[i]);for(const P of n){const B=a.has(P)?void 0:p.
get(u.get(P)?.[i])?.pop();if(B!==void 0&&s.delete(B))a.set(P,B)}}}return a}}),4206:(function(z,K,t){"use strict";t.d(K,{cM:function(){return s},oR:function(){return a},z6:function(){return n}});var M=t(
6760);var _=t.n(M);var b=t(968);var O=t(3342);var I=t(5324);var v=t(5455);var C=t(2005);var c=t(1267);var h=t(8850);var m=t(3522);function a(o){const{project:u}=o;const e=(0,c.TN)(u,o.sources());if(e.
length>0||o.selected().length>0)return e;return[(0,c.JW)(o.sources().length>0?"that is not excluded":`under ${u.root}`)]}function l(o){const{found:u,selection:e}=o;const i=(B,D,U,w)=>{const T=B.filter(
E=>e.isSelected(E));const g=T.reduce((E,f)=>E+w(f),0);return T.length>0?[`${(0,I.hS)(g,U)} in ${(0,I.hS)(T.length,D)}`]:[]};const p=[...i(u.tables,"table","test",B=>{const D=o.tables.read(B);return D instanceof
O.HR?0:D.tests.length}),...i(u.manifests,"manifest","rule",B=>{const D=o.sourceOf(B);return D instanceof O.HR?0:D.items.length})];const P=o.sources().filter(B=>e.isNamed(B)&&e.isExcluded(B));return[...p.
length>0?[`Checked ${p.join(" and ")}.`]:[],...P.length>0?[`Excluded: ${(0,I.KE)(P,50)}.`]:[]]}function r({changes:o}){const u=o.filter(({action:e})=>e==="apply"||e==="stop");return(0,b.Am)(u.map(({pair:e})=>e.
source.outputFile)).sort(b.n6)}async function n(o,u=new C.B(o)){const e=await(0,v.C)(o,u);if(e instanceof O.HR)return{report:(0,h.EI)({diagnostics:e.findings})};const i=(0,h.EI)({diagnostics:[...a(e.reading),
...e.findings].sort(h.hz),notes:l(e.reading),stale:r(e),pending:e.rewrites,base:e.baseCommit});return{report:i,plan:e}}function s(o,{report:u,plan:e}){if(!e)return u;for(const P of e.reading.found.temporaries)
(0,m.T0)(_().join(o.root,P));if((0,v.l)(u.diagnostics)){return{...u,notes:[...u.notes,"Nothing was written."]}}const i=u.diagnostics.filter(({repairable:P})=>!P);const p=(0,m.f4)(o.root,e.rewrites);if(p)
return{...u,diagnostics:[...p.findings,...i]};return{...u,diagnostics:i,pending:[],written:e.rewrites}}}),2869:(function(z,K,t){"use strict";t.d(K,{$e:function(){return O},P8:function(){return C},bJ:function(){
return v},df:function(){return c},lm:function(){return I},z3:function(){return b}});const M=null;const _=h=>(m,a,l={})=>({severity:h,code:m,message:a,...l});const b=_("error");const O=_("warning");const I=_(
"notice");function v(h){return h.severity==="error"}function C({message:h,hint:m,output:a}){return(m?`${h} ${m}`:h)+(a?`
${a}`:"")}function c({file:h,line:m,column:a}){return[h,m,a].filter(l=>l!==void 0).join(":")}}),3342:(function(z,K,t){"use strict";t.d(K,{CM:function(){return O},H2:function(){return v},HR:function(){
return _},a:function(){return c},bg:function(){return C},g7:function(){return b},mB:function(){return I}});var M=t(5324);class _{reason;suggestion;constructor(m,a){this.reason=m;this.suggestion=a}about(m){
const a=this.suggestion===void 0?"":` Did you mean "${this.suggestion}"?`;return`${m}: ${this.reason}.${a}`}}class b extends _{findings;constructor(m){super(m[0]?.message.replace(/\.$/,"")??"");this.findings=
m}}class O extends _{offset;constructor(m,a){super(m);this.offset=a}}class I extends Error{offset;constructor(m,a){super(m);this.offset=a}}function v(h){try{return h()}catch(m){if(m instanceof I)return new O(
m.message,m.offset);throw m}}function C(h,m){const a=[];for(const l of h){const r=m(l);if(r instanceof _)return r;a.push(r)}return a}function c(h,m){return new _(`${(0,M.TL)(h)} is not one of ${(0,M.KE)(
m)}`,(0,M.kp)(h,m))}}),578:(function(z,K,t){"use strict";t.d(K,{b:function(){return _}});const M=1024*1024;const _={sourceBytes:32*M,outputBytes:256*M,outputLines:1e7,outputBlocks:3e5,outputArguments:2e7,
blockArguments:2e6,tableRows:25e4,rowCharacters:65536,rowLines:100,conditions:64,cmakeNesting:256,yamlNesting:64,yamlNodes:5e6,rules:1e5,hosts:65536,shards:256}}),1559:(function(z,K,t){"use strict";t.
d(K,{D:function(){return M}});class M{file;text;lineNumbers;lineStarts;constructor(b,O,I){this.file=b;this.text=O;this.lineNumbers=I}get start(){return this.text.startsWith("\uFEFF")?1:0}get lineEnd(){
return/\r\n?|\n/.exec(this.text)?.[0]??"\n"}place(b,O){const I=this.lineStarts??=this.findLineStarts();let v=0;for(let m=I.length-1;v<m;){const a=v+m+1>>1;if((I[a]??0)<=b)v=a;else m=a-1}const C=I[v]??
0;let c=I[v+1]??this.text.length;while(c>C&&"\r\n".includes(this.text.charAt(c-1)))c--;const h=this.text.slice(C,c);return{file:this.file,line:this.lineNumbers?.[v]??v+1,column:b-C+1,endColumn:Math.max(
b-C,Math.min((O??Infinity)-C,h.length))+1,excerpt:h}}findLineStarts(){const b=[this.start];const O=/\r\n?|\n/g;while(O.test(this.text))b.push(O.lastIndex);return b}}}),5324:(function(z,K,t){"use stric\
t";t.d(K,{KE:function(){return h},KL:function(){return C},RK:function(){return I},TL:function(){return v},hS:function(){return c},kp:function(){return a},ml:function(){return O}});var M=t(1916);const _=200;
const b=/[^\t\n -~\u00a1-\uffff]|[\u00ad\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g;function O(l,r){return l.length>r?`${l.slice(0,r-1)}\u2026`:l}function I(l){return l.replace(b,r=>`\\u{${r.charCodeAt(
0).toString(16)}}`)}function v(l){return`"${I(O(l,_)).replaceAll("\n","\\n")}"`}function C(l){return l===""?"blank":v(l)}function c(l,r){return`${l} ${r}${l===1?"":"s"}`}function h(l,r=20){const n=l.length-
r;return l.slice(0,r).join(", ")+(n>0?` and ${n} more`:"")}function m(l,r){const n=(0,M.Io)(l,r);const s=o=>Array.from(o).sort().join("");return n===2&&s(l)===s(r)?1:n}function a(l,r){const n=l.toLowerCase();
let s=Math.min(3,Math.max(1,Math.round(n.length/3)));let o=[];for(const u of r){if(Math.abs(u.length-n.length)>s)continue;const e=m(n,u.toLowerCase());if(e<s)[s,o]=[e,[]];if(e===s)o.push(u)}return o.length===
1?o[0]:void 0}}),4903:(function(z,K,t){"use strict";t.d(K,{Bq:function(){return v},Tt:function(){return c},VC:function(){return C},lq:function(){return O},uK:function(){return b}});var M=t(2869);var _=t(
3342);function b(h,m,a,l={}){return{type:h,default:m,description:a,...l}}function O(h,m,a={}){return{type:h,default:void 0,description:m,...a}}function I(h){return h.replace(/([a-z])([A-Z])/g,"$1_$2").
replaceAll("-","_").toUpperCase()}function v(h,m="",a=""){const l=Object.entries(h.options??{}).map(([n,s])=>({...s,path:m+n,variable:s.variable??a+I(n)}));const r=Object.entries(h.groups??{}).flatMap(
([n,s])=>v(s,`${m}${n}.`,`${a}${s.prefix??I(n)}_`));return[...l,...r]}function C(h){if(h.defaultText!==void 0)return h.defaultText;if(typeof h.default==="boolean")return String(h.default);return h.default===
void 0?"":h.type.format(h.default)}function c(h,m,a){const l=[];const r=(s,{type:o,default:u})=>{const e=m(s)?.trim();const i=e?o.parse(e):u;if(!(i instanceof _.HR))return i;l.push((0,M.z3)("bad-usage",
i.about(a(s))));return u};const n=Object.entries(h).map(([s,o])=>[s,r(s,o)]);return{values:Object.fromEntries(n),problems:l}}}),8376:(function(z,K,t){"use strict";t.d(K,{CH:function(){return C},ZL:function(){
return v},yM:function(){return O}});var M=t(3342);var _=t(5324);const b=/(\s+)|'([^']*)'|"((?:\\.|[^"\\])*)"|\\(\W)|(\$<)|([|&<>])|[^'"\\]|\\\w/gsy;function O(c){const h=[];let m;let[a,l]=[0,0];for(const[
r,n,s,o,u,e,i]of c.matchAll(b)){a+=r.length;if(e)l++;if(i===">"&&l>0)l--;else if(i&&l===0)return I(c,i);if(r===";"&&/^(?:\s|$)/.test(c.slice(a,a+1))){return I(c,r)}if(!n){const p=s??u??o?.replace(/\\([$`"\\])/g,
"$1");m??={text:"",isQuoted:false};m.text+=p??r;m.isQuoted||=p!==void 0}else if(m!==void 0){h.push(m);m=void 0}}if(a<c.length){const r=c[a]==="\\"?"ends with a backslash":"has a quote that is not clos\
ed";return new M.HR(`${(0,_.TL)(c)} ${r}`)}return m===void 0?h:[...h,m]}function I(c,h){const m=`put it in quotes to pass it as text, or use sh -c '...'`;return new M.HR(`${(0,_.TL)(c)} has ${h}, but \
no shell runs it; ${m}`)}function v(c){return/^[\w./:=+,@%-]+$/.test(c)?c:`'${c.replaceAll("'",`'\\''`)}'`}const C={label:"shell words",schema:{type:"string"},isList:true,parse(c){const h=O(c);return h instanceof
M.HR?h:h.map(m=>m.text)},format:c=>c.map(v).join(" ")}}),351:(function(z,K,t){"use strict";t.d(K,{Pf:function(){return l},Yj:function(){return c},Yq:function(){return h},cG:function(){return n},nd:function(){
return C},p_:function(){return a},ry:function(){return m},wC:function(){return r},zM:function(){return v}});var M=t(3342);var _=t(5324);var b=t(6092);const O=["1","true","yes","on","y","t"];const I=["\
0","false","no","off","n","f"];const v={label:"boolean",schema:{type:"boolean"},parse(s){const o=s.trim().toLowerCase();if(O.includes(o))return true;if(I.includes(o))return false;const u=`${O.join(" ")}\
 for true, or ${I.join(" ")} for false`;const e=(0,_.kp)(o,["true","false"]);return new M.HR(`${(0,_.TL)(s)} is not a boolean; use ${u}`,e)},format:s=>s?"1":"0"};function C({min:s,max:o}={}){const u=s===
void 0?"":` from ${s}`;const e=o===void 0?"":` up to ${o}`;const i=`whole number${u}${e}`;return{label:i,schema:{type:"integer",minimum:s,maximum:o},parse(p){const P=/^[+-]?\d+$/.test(p.trim())?Number(
p):NaN;const B=Number.isSafeInteger(P)&&P>=(s??P)&&P<=(o??P);return B?P:new M.HR(`${(0,_.TL)(p)} is not a ${i}`)},format:String}}const c={label:"text",schema:{type:["string","number","boolean"]},parse:s=>s,
format:s=>s};function h(s){return{label:s.join(" | "),schema:{enum:s},parse(o){const u=o.trim().toLowerCase();return s.find(e=>e===o)??s.find(e=>e.toLowerCase()===u)??new M.HR(`${(0,_.TL)(o)} is not o\
ne of ${(0,_.KE)(s)}`,(0,_.kp)(u,s))},format:o=>o}}function m(s,o){return s.split(o).map(u=>u.trim()).filter(Boolean)}function a(s,o,u=o){const e=o==="\n"?"lines":"list";return{label:`${e} of ${s.label}`,
schema:{type:"array",items:s.schema},isList:true,parse:i=>(0,M.bg)(m(i,u),p=>s.parse(p)),format:i=>i.map(p=>s.format(p)).join(o)}}function l(s,o,u=s.label){return{...s,label:u,parse(e){const i=s.parse(
e);return i instanceof M.HR?i:o(i)}}}function r(s,o){const u=e=>s.test(e)?e:new M.HR(`${(0,_.TL)(e)} is not ${o}`);return{...l(c,u),schema:{type:"string",pattern:s.source}}}const n=r(b.nN,"a variable \
name")}),5694:(function(z,K,t){"use strict";t.d(K,{C:function(){return b}});var M=t(6865);var _=t(4130);function b(O){return{changes:O.pairs().flatMap(M.U),problems:[...O.problems(),...(0,_.n)(O)]}}}),
5455:(function(z,K,t){"use strict";t.d(K,{C:function(){return v},l:function(){return C}});var M=t(2869);var _=t(7173);var b=t(5694);var O=t(7774);function I(c,{changes:h,problems:m}){const{settings:a,
config:l}=c.project;if(h.length>0||m.some(r=>(0,M.bJ)(r)||a["only-new"])){return true}return(0,_.t)(c.claims(),l.ports).size>0}async function v(c,h){const m=await O.z.of(c);const a=(0,b.C)(m);if(I(m,a)){
return(await t.e(457).then(t.bind(t,7457))).judgeDifferences(m,a,h)}return{reading:m,changes:[],findings:a.problems,rewrites:[],earlier:[]}}function C(c){return c.some(h=>(0,M.bJ)(h)&&!h.repairable)}}),
7774:(function(z,K,t){"use strict";t.d(K,{z:function(){return l}});var M=t(968);var _=t(3342);var b=t(5855);var O=t(7033);var I=t(1267);var v=t(1254);var C=t(8607);var c=t(214);var h=t(8940);var m=t(2492);
var a=t(4821);class l{project;found;selection;readManifest;tables;sourceOf=(0,M.x)(n=>{if(this.readManifest&&this.manifests.has(n))return this.readManifest(this.project,n);const s=this.tables.read(n);
return s instanceof _.HR?s:(0,h.w)(s,this.tables,this.selection)});pairOf=(0,M.x)(n=>{const s=this.sourceOf(n);return s instanceof _.HR?s:(0,C.$)(s,this.project)});selected=(0,M.RZ)(()=>this.sources().
filter(n=>this.selection.isSelected(n)));pairs=(0,M.RZ)(()=>this.readable(this.selected()));tablePairs=(0,M.RZ)(()=>this.pairs().filter(h.B));problems=(0,M.RZ)(()=>this.selected().flatMap(n=>this.problemsOf(
n)));manifests;constructor(n,s,o,u){this.project=n;this.found=s;this.selection=o;this.readManifest=u;this.tables=new m.c(n);this.manifests=new Set(s.manifests)}static async of(n){const s=(0,O.$P)(n.tree);
const o=s.manifests.length>0?await Promise.all([t.e(243),t.e(727)]).then(t.bind(t,2727)):void 0;return new l(n,s,await(0,I.Lt)(n),o?.manifestSource)}sources(){return[...this.found.tables,...this.found.
manifests]}readable(n){return n.map(s=>this.pairOf(s)).filter(s=>!(s instanceof _.HR))}hasConflict(n){const s=this.pairOf(n);if(!(s instanceof _.HR))return s.output.hasConflict;return(0,O.Yz)(n).some(
o=>(0,v.Af)((0,c.OU)(this.project.tree,o))>=0)}claims(n=new Set){const s=({source:i})=>i.table.tests.some(p=>(0,a.G0)(p)>0);if(!this.tablePairs().some(s))return[];const o=this.readable(this.found.tables).
filter(h.B);const u=new Set(o.map(({source:i})=>i.outputFile));const e=this.found.cmakeFiles.filter(i=>!u.has(i));return[...o.flatMap(i=>(0,b.t)(i,this.selection.isExcluded(i.source.file),n)),...e.flatMap(
i=>(0,b.lT)(i,(0,c.OU)(this.project.tree,i)))]}problemsOf(n){const[s,o]=[this.sourceOf(n),this.pairOf(n)];const u=s instanceof _.HR?[]:s.problems;if(!(o instanceof _.HR))return u;const e=[n,...(0,O.Yz)(
n)].map(i=>(0,c.OU)(this.project.tree,i)).join("\0");return[...u,...o.findings.map(i=>({...i,facts:e}))]}}}),4130:(function(z,K,t){"use strict";t.d(K,{h:function(){return B},n:function(){return U}});var M=t(
6760);var _=t(2869);var b=t(1559);var O=t(7033);var I=t(1679);var v=t(214);var C=t(968);;const c=/^[ \t\ufeff]*(?:include|add_subdirectory)[ \t]*\(\s*(?:"([^"]*)"|([^\s)]*))/gim;const h=/^[^#\n]*add_subdirectory[ \t]*\(\s*"?[^\s")]*\}\/?["\s)]/im;
function m(w){const T=Array.from(w.matchAll(c),([,g,E])=>(g??E??"").replace(/\/$/,"").split("/",64));return new Set(T.flatMap(g=>g.map((E,f)=>g.slice(f).join("/"))))}function a(w){return new Set(w.replace(
/#.*/g,"").split(/[\s()";]+/))}function l(w,T,g){const{tree:E}=T.project;const f=(0,C.x)(W=>(0,v.OU)(E,W));const d=(0,C.x)(W=>m(f(W)));const y=(0,C.x)(W=>a(f(W)));const N=(0,C.x)(W=>h.test(f(W)));const J=(0,
C.x)(W=>[...E.list(W).keys()].filter(F=>F===O.lh||F.endsWith(".cmake")&&F!==O.p).map(F=>(0,v.jf)(W,F)));const k=(W,F)=>W.some(Z=>J(Z).some(j=>d(j).has(M.posix.relative(Z,F))));const $=({folder:W,outputFile:F})=>k(
(0,v.Qy)(W),F)?void 0:`Add include(${O.p}) to the ${O.lh} beside it.`;const A=({folder:W})=>{const F=(0,v.Qy)(W).slice(1);const Z=F.find(et=>E.list(et).has(O.BL)||E.list(et).has(O.lh));if(Z===void 0)return void 0;
const j=M.posix.relative(Z,W);const Y=(0,v.jf)(Z,O.lh);const H=E.list(Z).has(O.BL)?T.get((0,v.jf)(Z,O.BL)):void 0;const G=H?.outputFile===Y;const rt=G&&!j.includes("/");if(rt&&g.isSelected(H.file)||k(
F,W)){return void 0}if(rt)return`Generate ${H.file} too.`;if(N(Y)||y(Y).has(j))return void 0;return`Add add_subdirectory(${j}) to ${Y}${G?`, under "${I.gU}"`:""}.`};return w.flatMap(W=>{const F=W.header.
kind.outputName===O.lh?A(W):$(W);const Z=`Nothing includes ${W.outputFile}, so its tests never run.`;return F?(0,_.$e)("not-included",Z,{file:W.file,hint:F}):[]})}var r=t(1889);;function n(w){if(w.length<
2)return[];const T=new r.xB;const g=(0,C.RZ)(()=>new Map(w.flatMap(f=>f.tests.map(d=>[d,f]))));const E=[];for(const f of w){for(const d of f.tests){const y=f.faulty.has(d)?[]:T.add(d);const N=y.find(k=>g().
get(k)!==f);const J=N&&g().get(N);if(J)E.push((0,r.Fv)(d,f.placeOf(d),J.placeOf(N)))}}return E}var s=t(5324);;const o=".py";const u=/^[ \t]*(?:from|import)[ \t].*/gm;const e=w=>w.slice(0,-o.length);function i(w){
const T=w.flatMap(g=>g.match(/test_[\w.+-]+/g)??[]);return new Set(T.map(g=>g.endsWith(o)?e(g):g))}function p(w,T,g){const E=N=>(0,v.OU)(T,(0,v.jf)(g,N));const f=w.filter(N=>/^\s*$|def test|__main__/.
test(E(N)));if(f.length===0)return[];const d=[...T.list(g).keys()].filter(N=>N.endsWith(o));const y=i(d.flatMap(N=>E(N).match(u)??[]));return f.filter(N=>!y.has(e(N)))}function P({source:{table:w},output:T},g,E){
const f=[];g.list(w.folder).forEach(($,A)=>{if(A.startsWith("test_")&&A.endsWith(o)&&!w.names.has(e(A))){f.push(A)}});if(f.length===0)return[];const d=i([w.text.text,T.text.text]);const y=f.filter($=>!d.
has(e($))&&!E((0,v.jf)(w.folder,$)));const N=p(y,g,w.folder).sort(C.n6);if(N.length===0)return[];const J=`No row or block names ${(0,s.hS)(N.length,"test file")} in this folder: ${(0,s.KE)(N,10)}.`;const k="\
Give each a row. If one is not meant to run from here, name it in a # comment of the table.";return[(0,_.lm)("unlisted-test",J,{file:w.file,hint:k})]};function B(w){const{found:T,selection:g,project:E}=w;
const f=new Map(w.pairs().map(({source:y})=>[y.file,y.outputFile]));const d=new Set(w.sources().flatMap(y=>f.get(y)??(0,O.Yz)(y)));return T.cmakeFiles.filter(y=>!d.has(y)&&g.isSelected(y)).flatMap(y=>[
new b.D(y,(0,v.OU)(E.tree,y))].filter(I.CH))}function D({file:w}){const T=`${M.posix.basename(w)} says that it is generated, but it has no ${O.BL} or manifest.`;const g="CMake may still use it. To kee\
p it as a hand-written file, remove its header. Delete it only if its tests are to go.";return(0,_.$e)("orphan-output",T,{file:w,line:1,hint:g})}function U(w){const{selection:T,project:g}=w;const E=w.
tablePairs().map(({source:f})=>f.table);return[...l(E,w.tables,T),...w.tablePairs().flatMap(f=>P(f,g.tree,T.isExcluded)),...n(E),...B(w).map(D)]}}),5855:(function(z,K,t){"use strict";t.d(K,{TM:function(){
return r},lT:function(){return l},pE:function(){return a},t:function(){return n}});var M=t(2260);var _=t(3738);var b=t(3342);var O=t(5032);var I=t(7410);var v=t(650);var C=t(4821);const c="_PORT=";const h=new RegExp(
`\\b(?:${v.vX}|${v.nc})=0*([1-9]\\d*)`,"g");function m(s,o=""){return Array.from(s.matchAll(h),([,u])=>({name:o,port:Number(u)}))}function a(s){if(!s.includes(c))return[];const o=(0,b.H2)(()=>{const u=[];
for(const e of(0,M.G)(s.replace(/^\ufeff/,""))){const i=(0,_.rD)(e)||(0,_.R)(e)?(0,_.bI)(e):"";for(const p of m(e.args.join(" "),i))u.push(p)}return u});return o instanceof b.HR?m(s):o}function l(s,o){
return a(o).map(u=>({...u,file:s,width:1,isFixed:true,rows:[]}))}function r({source:{table:s}}){const o=new Map;for(const u of s.tests){const e=(0,C.G0)(u);if(e>0)o.set(u.name,Math.max(e,o.get(u.name)??
0))}for(const[u,e]of s.switchedOff()){if(!o.has(u)&&(0,C.G0)(e)>0)o.set(u,(0,C.G0)(e))}return o}function n(s,o,u){const{source:e,output:i,blockOf:p}=s;const P=r(s);const B=new Map;const D=({name:w,port:T},g)=>{
const E=`${T} ${w}`;const f=g?e.outputFile:e.file;const d=B.get(E)??{name:w,file:f,port:T,width:P.get(w)??1,isFixed:g,pair:s,rows:[]};B.set(E,d);return d.rows};const U=w=>{for(const T of m((0,C.WC)(w,
"envs").text,w.name))D(T,true)};p.forEach((w,T)=>{const g=(0,I.JT)(w?.item)?.port;const E=g===void 0?void 0:(0,I.JT)(e.items[T]);if(E&&g&&(0,C.G0)(E)>0)D({name:E.name,port:g},o).push(E)});if(e.table.text.
text.includes(c))e.table.tests.forEach(U);for(const w of i.blocks.filter(T=>!T.matched&&!u.has(T))){const T=(0,I.JT)(w.item);if(T?.port!==void 0)D({name:T.name,port:T.port},o);if(T)U(T);if(w.handWritten){
for(const g of a((0,O.$N)(i,w)))D(g,true)}}return[...B.values()]}}),7173:(function(z,K,t){"use strict";t.d(K,{t:function(){return _}});var M=t(968);function _(b,O,I=[]){const v=new Set([...I,...b.filter(
({isFixed:a})=>a)]);const C=[...I,...b].sort((a,l)=>a.port-l.port||Number(v.has(l))-Number(v.has(a)));const c=[...(0,M.$z)(C,({port:a})=>a).values()];const h=new Map;let m;for(const[a,l]of c.entries()){
const[r,n]=[l[0],c[a+1]?.[0]];for(const s of l){const o=s.port+s.width;const u=m?m.port+m.width:0;if(v.has(s))m=o>u?s:m;else if(s.port<O.first||o-1>O.last)h.set(s,void 0);else if(s!==r)h.set(s,r);else if(n&&
n.port<o)h.set(s,n);else if(s.port<u)h.set(s,m)}}return h}}),3515:(function(z,K,t){"use strict";t.d(K,{Jb:function(){return b},PV:function(){return _},fA:function(){return M}});const M="cmake-rig.yml";
const _={dialect:"paddle",exclude:[],ports:{first:21200,last:22999},archs:new Map,"run-types":[],signatures:new Map,"option-groups":{}};function b(O){return{cuda:O.archs.get("cuda")??["WITH_GPU"],rocm:O.
archs.get("rocm")??["WITH_ROCM"]}}}),2005:(function(z,K,t){"use strict";t.d(K,{B:function(){return h}});var M=t(6760);var _=t.n(M);var b=t(968);var O=t(3342);var I=t(1650);var v=t(214);var C=t(4768);var c=t(
7033);class h{project;fetchSettings;git=(0,b.RZ)(async()=>{const{Git:a}=await Promise.all([t.e(260),t.e(5)]).then(t.bind(t,4386));return new a(this.project.root,this.fetchSettings)});baseName=(0,b.RZ)(
async()=>this.project.settings.base??this.usualBase());base=(0,b.RZ)(async()=>this.isInRepository()?this.at(await this.baseName()):new O.HR("this is not a git repository"));ancestor=(0,b.RZ)(async()=>this.
isInRepository()?this.ifReadable((await(await this.git()).openMerge())?.ancestor):void 0);constructor(a,l=[]){this.project=a;this.fetchSettings=l}isInRepository(){return I.aq.exists(_().join(this.project.
root,".git"))}async hasCommits(){return this.isInRepository()&&!await(await this.git()).isNew()}async at(a){const l=await this.git();const r=await l.resolve(a);if(r instanceof O.HR)return r;const n=await l.
tree(r,this.isNeeded);return n instanceof O.HR?n:{...await(0,C.t9)(this.project,n),commit:r}}async withFilesLeftOut(a){if(a.tree!==this.project.tree||!this.isInRepository())return a;const l=await(await this.
git()).filesLeftOut(this.isNeeded);if(l instanceof O.HR)return l;return l?{...a,leftOut:l,tree:(0,v.Lw)(a.tree,l)}:a}async withConflict(a){if(!this.isInRepository())return a;const l=await this.git();const r=await l.
openMerge()??await l.mergeOf("HEAD^1","HEAD^2");const n=async(o,u)=>{const e=await l.conflictedFiles(o,this.isNeeded);const i=(await this.ifReadable(u))?.tree??(0,v.g7)([],new Map);return e instanceof
O.HR?i:(0,v.Lw)(e,i)};const s={ancestor:await n(1,r?.ancestor),ours:await n(2,r?.ours),theirs:await n(3,r?.theirs)};return{...a,conflict:s}}isNeeded=a=>a===this.project.configFile||(0,c.MR)(M.posix.basename(
a));async ifReadable(a){const l=a===void 0?void 0:await this.at(a);return l instanceof O.HR?void 0:l}async usualBase(){const a=process.env.GITHUB_WORKSPACE;const l=a&&!_().relative(I.aq.realPath(a),this.
project.root).startsWith("..");if(!l)return"HEAD";const{WorkflowEvent:r}=await t.e(261).then(t.bind(t,9261));return new r().base(await this.git())}}}),4768:(function(z,K,t){"use strict";t.d(K,{U8:function(){
return s},t9:function(){return o},tc:function(){return l}});var M=t(6760);var _=t.n(M);var b=t(2869);var O=t(3342);var I=t(578);var v=t(5324);var C=t(1621);var c=t(1650);var h=t(214);var m=t(3515);function a(u){
const e=_().dirname(u);return e===u?[u]:[u,...a(e)]}function l({root:u,cwd:e},i){const p=_().resolve(e,i);const P=D=>(0,c.sq)(_().relative(u,D))||".";if(!P(p).startsWith("../"))return P(p);const B=c.aq.
isFolder(p)?c.aq.realPath(p):_().join(c.aq.realPath(_().dirname(p)),_().basename(p));return P(B)}async function r(u,e,{dialect:i}){let p=m.PV;if(e!==void 0){const P=(0,h.o$)(u,e,I.b.sourceBytes,"bad-c\
onfig");if(P instanceof O.HR)return P;p=(await Promise.all([t.e(243),t.e(981)]).then(t.bind(t,3981))).readConfig(P)}return p instanceof O.HR?p:{...p,dialect:i??p.dialect}}function n(u){return new O.g7(
[(0,b.z3)("bad-usage",u)])}async function s(u){const e=u["working-directory"];if(!c.aq.isFolder(e)){return n(`working-directory: there is no folder ${(0,v.TL)(e)}.`)}const i=c.aq.realPath(_().resolve(
e));const p=a(i);const P=p.find(g=>c.aq.exists(_().join(g,".git")))??i;const B=(0,C.c)(P);const D=u["config-file"];const U=p.slice(0,p.indexOf(P)+1).map(g=>_().join(g,m.fA));const w=(D===void 0?U:[D]).
map(g=>l({root:P,cwd:i},g)).find(g=>(0,h.yy)(B,g));if(D!==void 0&&w===void 0){return n(`config-file: there is no file ${(0,v.TL)(D)}.`)}const T=await r(B,w,u);return T instanceof O.HR?T:{root:P,cwd:i,
tree:B,settings:u,configFile:w,config:T}}async function o(u,e){const{configFile:i,settings:p}=u;const P=i!==void 0&&(0,h.yy)(e,i);const B=P?await r(e,i,p):u.config;const{root:D,cwd:U}=u;return{root:D,
cwd:U,settings:p,configFile:i,tree:e,config:B instanceof O.HR?u.config:B}}}),7033:(function(z,K,t){"use strict";t.d(K,{$P:function(){return s},BL:function(){return v},MR:function(){return r},N_:function(){
return m},Yz:function(){return a},lh:function(){return C},mU:function(){return n},p:function(){return c}});var M=t(6760);var _=t.n(M);var b=t(968);var O=t(214);var I=t(3522);const v="testslist.csv";const C="\
CMakeLists.txt";const c="testslist.cmake";const h=".rules.yml";function m(o){return`${o.slice(0,-h.length)}.cmake`}function a(o){if(M.posix.basename(o)!==v)return[m(o)];return[C,c].map(u=>(0,O.jf)(M.posix.
dirname(o),u))}function l(o){if(o===v)return"tables";if(o===C||o.endsWith(".cmake"))return"cmakeFiles";if(o.endsWith(h))return"manifests";return(0,I.ey)(o)?"temporaries":void 0}function r(o){return l(
o)!==void 0}function n(o,u,e){if(o.list(u).get(e)!=="folder")return false;if(e.startsWith(".")||e==="node_modules")return false;const i=o.list((0,O.jf)(u,e));return!i.has("CMakeCache.txt")&&!i.has(".g\
it")}function s(o){const u={tables:[],manifests:[],cmakeFiles:[],temporaries:[]};const e=i=>{o.list(i).forEach((p,P)=>{if(p==="folder"){if(n(o,i,P))e((0,O.jf)(i,P));return}const B=l(P);if(B)u[B].push(
(0,O.jf)(i,P))})};e(".");for(const i of Object.values(u))i.sort(b.n6);return u}}),1267:(function(z,K,t){"use strict";t.d(K,{JW:function(){return l},Lt:function(){return m},TN:function(){return a}});var M=t(
6760);var _=t.n(M);var b=t(2869);var O=t(5324);var I=t(214);var v=t(4768);var C=t(7033);function c(r){return[...(0,C.Yz)(r),...(0,I.Qy)(r)]}async function h(r){const{settings:n,config:s,configFile:o="\
."}=r;const u=n.exclude??s.exclude;if(u.length===0)return()=>false;const e=o.startsWith("../")?".":M.posix.dirname(o);const i=n.exclude?(0,v.tc)(r,"."):e;const{default:p}=await t.e(6).then(t.t.bind(t,
4006,23));const P=u.map(D=>M.posix.join(".",D).replace(/\/$/,""));const B=p(P,{dot:true,nonegate:true});return D=>(0,I.Qy)(D).some(U=>B(M.posix.relative(i,U)))}async function m(r){const n=new Set(r.settings.
paths.map(e=>(0,v.tc)(r,e)));const s=await h(r);const o=e=>n.size===0||c(e).some(i=>n.has(i));const u=e=>o(e)&&!s(e)&&!r.leftOut?.hasFile(e);return{isExcluded:s,isNamed:o,isSelected:u}}function a(r,n){
const{paths:s}=r.settings;const o=new Set(s.length>0?n.flatMap(c):[]);return s.filter(u=>!o.has((0,v.tc)(r,u))).map(u=>{const e=(0,v.tc)(r,u);if(e.startsWith("..")){return(0,b.z3)("bad-usage",`paths: ${(0,
O.TL)(u)} is outside the root, ${r.root}.`)}return e==="."||(0,I.yy)(r.tree,e)?l(`in ${(0,O.TL)(u)}`):(0,b.z3)("bad-usage",`paths: there is no file or folder ${(0,O.TL)(u)}.`)})}function l(r){return(0,
b.z3)("nothing-to-check",`There is nothing to check ${r}.`,{hint:`A table is named ${C.BL} and a manifest NAME.rules.yml. Dot-folders, node_modules, build trees and nested checkouts are not searched. \
In a workflow, check the code out first.`})}}),5552:(function(z,K,t){"use strict";t.d(K,{Br:function(){return r},O9:function(){return C},T8:function(){return a},pn:function(){return l},w3:function(){return n},
yy:function(){return s}});var M=t(3342);var _=t(578);var b=t(5324);var O=t(4903);var I=t(8376);var v=t(351);const C=["paddle","paddle-2022"];const c={label:"index/count",schema:{type:"string"},parse(o){
const[u=0,e=0]=/^(\d+) *\/ *(\d+)$/.exec(o)?.slice(1).map(Number)??[];if(u>=1&&u<=e&&e<=_.b.shards)return{index:u,count:e};const i=`such as 2/4, counted from 1, with at most ${_.b.shards} shards`;return new M.
HR(`${(0,b.TL)(o)} is not a shard ${i}`)},format:({index:o,count:u})=>`${o}/${u}`};const h=(0,v.p_)(v.Yj,"\n");function m(o){return(0,v.p_)(o,", ",/[\s,;]/)}const a={"working-directory":(0,O.uK)(v.Yj,
".","Where to run. Other paths are relative to it."),"config-file":(0,O.lq)(v.Yj,"The project's settings.",{defaultText:"cmake-rig.yml"}),exclude:(0,O.lq)(h,"Globs of folders, tables and manifests to \
leave out."),dialect:(0,O.lq)((0,v.Yq)(C),"Which version of Paddle's script to write like.",{defaultText:"paddle"})};const l={paths:(0,O.uK)(h,[],"Folders, tables, manifests or their outputs.",{defaultText:"\
everything"}),prune:(0,O.uK)(v.zM,false,"Let generate remove tests that have no row."),force:(0,O.uK)(v.zM,false,"Let generate undo edits and discard hand-written code that is not kept. Let import tak\
e what changed on both sides."),"keep-edits":(0,O.uK)(v.zM,false,"Make generate stop wherever an output may have been edited by hand."),"only-new":(0,O.uK)(v.zM,false,"Make a notice of each finding th\
at the base also has."),base:(0,O.lq)(v.Yj,"The commit that tells which side was edited.",{defaultText:"the event's base, else HEAD"})};const r={"gpu-vendor":(0,O.uK)((0,v.Yq)(["auto","nvidia","amd","\
none"]),"auto","Whose GPUs to use."),"gpu-archs":(0,O.uK)(m(v.Yj),[],"Architectures to build for, such as 80, 90 or gfx942.",{defaultText:"detected"}),"min-gpus":(0,O.uK)((0,v.nd)({min:0}),0,"Fail whe\
n fewer GPUs are visible."),python:(0,O.lq)(v.Yj,"The interpreter whose torch is meant in library-path."),"library-path":(0,O.uK)(m((0,v.Yq)(["toolkit","openmp","torch"])),[],"Libraries to prepend to \
the loader path."),"cluster-info":(0,O.uK)((0,v.Yq)(["basic","detailed","all"]),"basic","How many cluster variables the environment output shows."),rendezvous:(0,O.uK)(v.zM,false,"Export MASTER_ADDR, \
MASTER_PORT and WORLD_SIZE."),options:(0,O.uK)(h,[],"Typed options, such as flydsl.compile.opt_level=3."),variables:(0,O.uK)(h,[],"Edits: A=x replaces, A^=x prepends, A+=x appends, A-=x removes, A?=x \
sets if unset."),preserve:(0,O.uK)(m(v.cG),[],"Variables to leave as the job has them.")};const n={"build-dir":(0,O.uK)(v.Yj,"build","A configured and built CMake build folder."),shard:(0,O.uK)(c,{index:1,
count:1},"Which part of the tests to run."),timings:(0,O.uK)(h,[],"JUnit files of an earlier run (or folders, or globs) to balance by."),"ctest-args":(0,O.uK)(I.CH,[],"More arguments for ctest, such a\
s -L unit."),"junit-file":(0,O.lq)(v.Yj,"Where to write the shard's JUnit report.",{defaultText:"<build-dir>/junit/shard-<index>-of-<count>.xml"})};const s={...a,...l,...r,...n}}),5032:(function(z,K,t){
"use strict";t.d(K,{$N:function(){return o},vr:function(){return i},bB:function(){return P},M:function(){return u},BA:function(){return T},v_:function(){return w},k8:function(){return p},ty:function(){
return e}});var M=t(3101);;const _=-1;function b(g){return g===M.vP||g===M.Nd}function O(g,E,f){return g.slice(E,E+f.length)===f}function I(g,E,{name:f,args:d,usual:y}){if(y!==void 0&&O(g,E,y))return E+
y.length;if(!O(g,E,f)&&g.slice(E,E+f.length).toLowerCase()!==f){return _}E+=f.length;while(g.charCodeAt(E)===M.t6)E++;if(g.charCodeAt(E++)!==M.vP)return _;for(const N of d){const J=E;E=(0,M.AN)(g,E);const k=E===
J&&!b(g.charCodeAt(E-1))&&!b(g.charCodeAt(E));if(k||!O(g,E,N))return _;E+=N.length}E=(0,M.AN)(g,E);return g.charCodeAt(E)===M.Nd?E+1:_}function v(g,E){let f=false;for(;(0,M.xC)(g.charCodeAt(E));E++)f||=
g.charCodeAt(E)===M.Xy;return f?E:_}function C(g,E,f){let d=true;for(const y of f){if(!d)E=v(g,E);if(E!==_)E=I(g,E,y);if(E===_)return void 0;d=false}return E}var c=t(2260);var h=t(3738);var m=t(968);var a=t(
3342);var l=t(578);var r=t(7410);var n=t(1679);;const s=/set_(?:tests_properties|property)\b/iy;function o({text:g},{start:E,end:f}){return g.text.slice(E,f)}function u({text:g},{leadStart:E,start:f}){
return g.text.slice(E,f)}function e({text:g},{end:E,stop:f}){return g.text.slice(E,f)}function i(g){return g.includes("#")?(0,M.qw)(g).flatMap(({gap:E})=>(0,M.wL)(E)):[]}function p(g,E){return(0,M.qw)(
o(g,E)).map(({text:f})=>f).join(" ")}function P(g,E){return E.item?[(0,r.ky)(g,E.item)]:E.handWritten?.keys??[]}function B(g,E){s.lastIndex=E;return s.test(g)}function D(g,E){const f=(0,c.c)(g,E);let[
d]=f;if(!d||f.length>1||B(g,E))return f;const y=(0,h.bI)(d);for(;;){const N=(0,M.Fu)(g,(0,M.wB)(g,d.end));if(!B(g,N)||n.p5.test(g.slice(d.end,N)))break;d=(0,c.c)(g,N)[0];if(!d||(0,h.bI)(d)!==y)break;f.
push(d)}return f}function U(g,E,f,d,y){const N=(0,r.JT)(y);const J=(N&&d.withPortAt?.(N,g,f))??y;const k=C(g,f,(0,r.KM)(d,J));if(k===void 0)return void 0;const $=(0,M.wB)(g,k);if($-k>2||B(g,(0,M.Fu)(g,
$)))return void 0;if(f>E&&n.p5.test(g.slice(E,f)))return void 0;return{leadStart:E,start:f,end:k,stop:$,item:J,matched:y,handWritten:void 0}}function w(g,E,f){const{text:d}=g;const y=(0,m.RZ)(()=>(0,m.
$z)(f.entries(),([,Z])=>(0,r.ky)(E,Z)));const N=Z=>(0,r.JT)(y().get(Z)?.[0]?.[1]);let J=0;const k=(Z,j)=>{const Y=D(d,j);for(const{args:mt}of Y)J+=mt.length+1;if(J>l.b.outputArguments){throw new a.mB(
`an output is limited to ${l.b.outputArguments} arguments`,j)}const H=Y.at(-1)?.end??j;const G=(0,M.wB)(d,H);const rt=[d.slice(Z,j),...i(d.slice(j,H)),d.slice(H,G)];const et=n.p5.test(rt.join("\n"));const q=et?
new a.HR("it is kept"):E.read(Y,N);if(!(q instanceof a.HR)){return{leadStart:Z,start:j,end:H,stop:G,item:q,handWritten:void 0}}const[ut,lt]=[E.keysIn(Y),E.keysUsedIn(Y)];const nt={isKept:et,reason:q.reason,
keys:ut,uses:lt};return{leadStart:Z,start:j,end:H,stop:G,item:void 0,handWritten:nt}};const $=d.slice(0,(0,n.WO)(g));const A=[];let[W,F]=[$.length,0];for(let Z=(0,M.Fu)(d,W);Z<d.length;Z=(0,M.Fu)(d,W)){
const j=f[F];const Y=(j&&U(d,W,Z,E,j))??k(W,Z);if(A.push(Y)>l.b.outputBlocks){throw new a.mB(`an output is limited to ${l.b.outputBlocks} blocks`,Z)}W=Y.stop;const H=Y.item&&(0,r.ky)(E,Y.item);if(j&&H===
(0,r.ky)(E,j))F++;else if(H!==void 0)F=(y().get(H)?.[0]?.[0]??F-1)+1}return{text:g,head:$,blocks:A,tail:d.slice(W)}}function T(g,E){return g.length===E.length&&g.every(({matched:f},d)=>f===E[d])}}),4942:(function(z,K,t){
"use strict";t.d(K,{CZ:function(){return _},h8:function(){return b},rZ:function(){return M}});function M(O,I){return{...I,pair:O,side:"unknown",isOld:false,action:"stop"}}function _(O,I){return O.filter(
v=>v.kind===I)}function b(O){const I=new Set;for(const v of O){const C=v.kind==="extra"||v.kind==="hand-written"||v.kind==="file-gone";if(C&&v.action==="apply")I.add(v.block)}return I}}),7410:(function(z,K,t){
"use strict";t.d(K,{Ac:function(){return m},Ew:function(){return a},JT:function(){return O},KM:function(){return v},fz:function(){return b},g7:function(){return l},kl:function(){return h},ky:function(){
return C},yS:function(){return I}});var M=t(1991);var _=t(5324);class b{name;calls;details;constructor(n,s,o={}){this.name=n;this.calls=s;this.details=o}}function O(r){return r instanceof b?void 0:r}function I(r){
return r instanceof b?r.details.folder:void 0}function v(r,n){return n instanceof b?n.calls:r.callsOf(n)}function C(r,n){return n instanceof b?n.name:r.keyOf(n)}function c(r,n){return n instanceof b?n.
calls:r.callsOf({...n,port:void 0})}function h(r,n){return(0,M.R)(c(r,n))}function m(r,n){const s=n?c(r,n):[];const o=({name:u})=>u==="if"||u==="endif";return[s,s.filter(o),s.filter(u=>!o(u))].map(M.R)}
function a(r,n,s,o){return r.differences(s,o).some(u=>u.field===n)}function l(r){return r.map(({field:n,from:s,to:o})=>`${n} ${(0,_.KL)(s)} \u2192 ${(0,_.KL)(o)}`).join(", ")}}),1254:(function(z,K,t){
"use strict";t.d(K,{Af:function(){return I},Jh:function(){return C},eS:function(){return m},xn:function(){return h}});var M=t(968);var _=t(1559);const b={"<":"ours","|":"base","=":"theirs",">":"both"};
const O=/^([<|=>])\1{6}(?: |\r?$)/m;function I(a){return a.includes("<<<<<<<")?a.search(/^\ufeff?<{7}(?: |\r?$)/m):-1}function v({text:a,start:l}){let r="both";const n=a.slice(l).split(/(?<=\n)/).flatMap(
s=>{const o=O.exec(s)?.[1];if(o!=="<"&&(!o||r==="both"))return{line:s,region:r};r=b[o]??r;return[]});return r==="both"?n:void 0}function C(a,l){const r=v(a)?.filter(({region:s})=>s==="both"||s===l);const n=a.
text.slice(0,a.start);return r&&new _.D(a.file,n+r.map(({line:s})=>s).join(""))}function c(a){return new Set(a.split("\n").map(l=>l.trim()))}function h(a,l,r){const n=v(a)?.filter(({region:e})=>e!=="b\
ase")??[];const s=c(n.map(({line:e})=>e).join(""));const[o,u]=[c(l.text),c(r.text)];return[...s].every(e=>o.has(e)||u.has(e))&&[...o].every(e=>!u.has(e)||s.has(e))}function m(a,l){const r=a.text.split(
"\n").map((o,u)=>({line:o,number:u+1}));const n=(0,M.$z)(r.reverse(),({line:o})=>o);let s=1;return l.split("\n").map(o=>s=n.get(o)?.pop()?.number??s)}}),6865:(function(z,K,t){"use strict";t.d(K,{U:function(){
return m},j:function(){return c}});var M=t(1991);var _=t(8429);var b=t(5032);var O=t(4942);var I=t(7410);function*v({source:a,output:l,blockOf:r}){const{codec:n}=a;const s=new Map;for(const o of l.blocks){
for(const u of o.handWritten?.keys??[]){if(!s.get(u)?.handWritten?.isKept)s.set(u,o)}}for(const[o,u]of a.items.entries()){const e=r[o];const i=s.get((0,I.ky)(n,u));const p=i?.handWritten?.isKept??false;
const P=(0,I.JT)(u);if(P&&p&&!(e&&n.mayRepeat(P)))yield{kind:"also-kept",entry:P};if(!e){if(!p)yield{kind:"missing",item:u,replaces:i}}else if(u instanceof I.fz){const B=e.item instanceof I.fz&&(0,M.R)(
e.item.calls)!==(0,M.R)(u.calls);if(B)yield{kind:"outdated",item:u,block:e}}else{const B=(0,I.JT)(e.item)??u;for(const D of n.differences(B,u)){yield{kind:"field",entry:u,block:e,found:B,...D}}}}}function*C({
source:a,output:l,blockOf:r}){const n=new Set(r);const s=l.blocks.filter(e=>!n.has(e));if(s.length===0)return;const o=new Set(a.items.map(e=>(0,I.ky)(a.codec,e)));const u=new Set(s.flatMap(({handWritten:e})=>e?.
isKept?e.uses:[]));for(const e of s){const{item:i,handWritten:p}=e;if(i){const B=(0,I.ky)(a.codec,i);const D=o.has(B);if(!a.tolerates?.(B)){yield{kind:"extra",item:i,block:e,isRepeat:D,isUsed:!D&&u.has(
B)}}continue}const P=a.goneFileIn?.((0,b.$N)(l,e));if(P)yield{kind:"file-gone",block:e,...P};else if(!p?.isKept)yield{kind:"hand-written",block:e}}}function c({source:a,output:l,blockOf:r},n){const s=new Map;
a.items.forEach((u,e)=>{const i=r[e];if(i&&n(u))s.set(i,u)});const o=l.blocks.flatMap(u=>s.get(u)??[]);return[...(0,_.wC)(o,[...s.values()])]}function*h(a){const l=a.blockOf.flatMap(s=>s?.start??[]);if(l.
every((s,o)=>s>(l[o-1]??-1)))return;const r=new Set(c(a,s=>!(s instanceof I.fz)));if(r.size>0)yield{kind:"order",items:[...r],among:"entries"};const n=c(a,s=>!r.has(s));if(n.length>0)yield{kind:"order",
items:n,among:"items"}}function m(a){const{source:l,output:r}=a;const n=[];if(r.state!=="generated")n.push({kind:"header"});if(r.hasConflict)n.push({kind:"conflict"});const s=(0,b.BA)(r.blocks,l.items)?
[]:[...v(a),...C(a),...h(a)];return[...n,...s].map(o=>(0,O.rZ)(a,o))}}),1679:(function(z,K,t){"use strict";t.d(K,{CH:function(){return r},Di:function(){return h},O6:function(){return l},OD:function(){
return n},WO:function(){return a},gU:function(){return b},p5:function(){return O}});var M=t(3101);var _=t(3342);const b="# cmake-rig: keep";const O=/cmake-[\s#]*rig:[\s#]*keep\b/i;const I=/cmake-[\s#]*rig|gen_ut_cmakelists\.py/;
const v=new RegExp(`generated[\\s#]+by[\\s#]+\\S{0,200}?(?:${I.source})`,"i");const C=/generate`\.\r?\n/;const c=/#[ \t]*This file is generated by[\s#]+\S*gen_ut_cmakelists\.py(?:[^`]{0,400}`[^`]{0,300}`)?\.?[ \t]*(?:\r?\n)?/;
function h(s,o){const u=s.replace(/[\r\n]/g," ");return`# Generated by cmake-rig from ${u}.${o}# Edit that file, then run \`cmake-rig generate\`.${o}`}function m({text:s,start:o}){const u=(0,_.H2)(()=>(0,
M.Fu)(s,o));return u instanceof _.HR?"":s.slice(0,u)}function a(s){const{text:o,start:u}=s;const e=(0,M.Fu)(o,u);if(e===o.length)return e;const i=o.slice(0,e);const p=i.search(O);const P=Math.max(u,o.
lastIndexOf("\n",p<0?e:p)+1);const B=C.exec(i);if(!B)return P;const D=Math.max(i.lastIndexOf("\n\n")+2,i.lastIndexOf("\n\r\n")+3);return Math.min(P,Math.max(B.index+B[0].length,D))}function l(s){return I.
test(m(s))}function r(s){return v.test(m(s))}function n(s,o){const{text:u}=s;const e=c.exec(m(s));if(!e)return void 0;const i=u.slice(e.index+e[0].length);return u.slice(0,e.index)+o+(e[0].endsWith("\n")||
!i?i:`# ${i}`)}}),8607:(function(z,K,t){"use strict";t.d(K,{z:function(){return k},$:function(){return J}});var M=t(6760);var _=t(8429);var b=t(2869);var O=t(3342);var I=t(578);var v=t(1559);var C=t(214);
var c=t(5032);var h=t(7410);var m=t(1254);var a=t(1679);var l=t(3101);var r=t(968);var n=t(3150);;function s($){return $?.blocks.map(A=>({file:$,block:A,tokens:(0,c.k8)($,A)}))??[]}function o({codec:$},A){
const[W=[],F=[],Z=[]]=A.map(s);const j=(nt,mt)=>(0,_.Pe)(nt,mt,({block:{item:_t},tokens:st})=>_t?(0,h.ky)($,_t):st,({block:{item:_t}})=>(0,h.Ac)($,_t));const[Y,H]=[j(W,Z),j(F,Z)];const G=j(W,F);const rt=W.
map(nt=>({ours:nt,theirs:G.get(nt),ancestor:Y.get(nt)}));const et=new Map(rt.map(nt=>[nt.theirs,nt]));const q=F.map(nt=>et.get(nt)??{theirs:nt,ancestor:H.get(nt)});const ut=new Set([...Y.values(),...H.
values()]);const lt=Z.filter(nt=>!ut.has(nt)).map(nt=>({ancestor:nt}));return[...(0,_.An)(rt,q),...lt]}function u({codec:$},A){const W=q=>A.flatMap(ut=>{const lt=!ut.ancestor&&!(ut.ours&&ut.theirs);return lt&&
ut[q]?.block.handWritten?ut[q].block:[]});const[F,Z]=[W("ours"),W("theirs")];const j=A.flatMap(({ours:q,theirs:ut,ancestor:lt})=>lt&&q?.tokens!==lt.tokens&&ut?.tokens!==lt.tokens?lt.block:[]);const Y=q=>q.
flatMap(ut=>(0,c.bB)($,ut));const[H,G]=[new Set(Y(Z)),new Set(Y(j))];const rt=Y(F).find(q=>H.has(q)||G.has(q))??Y(Z).find(q=>G.has(q));if(rt!==void 0)return new O.HR(`both sides of the merge changed t\
he block of ${rt}`);const et=F.length+Z.length>0&&j.some(({item:q})=>!q);return et?new O.HR("both sides of the merge changed a kept block"):void 0}function e({codec:$},[A,W,F],Z){let j=A.port===F.port?
{...A,port:W.port}:A;for(const{field:Y}of $.differences(A,W)){if(!(0,h.Ew)($,Y,W,F))continue;if(!(0,h.Ew)($,Y,A,F))j=$.withField(j,Y,W);else{const H=Z.find(G=>(0,h.Ew)($,Y,G,F));if(H)j=$.withField(j,Y,
H);else if(Z.length>0){return new O.HR(`both sides of the merge changed ${Y} of ${A.name}`)}}}return j}function i({codec:$},A,W,F){const Z=F.length>0||$.differences(A,W).length===0;return Z?A:new O.HR(
`both sides of the merge added ${A.name}, and differently`)}function p({file:$,block:A}){return $.text.text.slice(A.leadStart,A.stop)}function P($){if(!$)return[];const{file:A,block:W}=$;return[...(0,
l.wL)((0,c.M)(A,W)),...(0,c.vr)((0,c.$N)(A,W)),...(0,l.wL)((0,c.ty)(A,W))]}function B($,A,W){const F=new Set(A);return $.map(Z=>F.has(Z)?"":Z+W).join("")}function D($,{ours:A,theirs:W,ancestor:F},Z){const{
codec:j}=$;const Y=A&&W&&F&&p(A)===p(F);const[H,G]=!A||Y?[W,A]:[A,W];if(!H)return"";const{file:rt,block:et}=H;const{lineEnd:q}=rt.text;const ut=P(F);if(F&&!G)return B(P(H),ut,q);let lt=(0,c.$N)(rt,et);
const[nt,mt,_t]=[H,G,F].map(ot=>(0,h.JT)(ot?.block.item));const st=(nt&&Z.get(j.keyOf(nt)))??[];if(nt&&mt&&G?.tokens!==F?.tokens&&G?.tokens!==H.tokens){const ot=_t?e($,[nt,mt,_t],st):i($,nt,mt,st);if(ot instanceof
O.HR)return ot;if(ot!==nt)lt=(0,n.i)(lt,j.callsOf(ot),j,q)}const Tt=B(P(G),[...P(H),...ut],q);const Pt=(0,c.ty)(rt,et);return Tt+(0,c.M)(rt,et)+lt+(Pt.endsWith("\n")?Pt:Pt+q)}function U($,A,W,F){if(A[$]===
F?.[$])return W[$];const[Z=[],j=[],Y=[]]=[A,W,F].map(G=>(0,l.wL)(G?.[$].replace(/^\ufeff/,"")??""));const H=B(j,[...Z,...Y],A.text.lineEnd);return $==="head"?A.head+H:H+A.tail}function w($,A,W,F){const Z=o(
$,[A,W,F]);const j=u($,Z);if(j)return j;const Y=$.items.flatMap(rt=>(0,h.JT)(rt)??[]);const H=(0,r.$z)(Y,rt=>$.codec.keyOf(rt));const G=(0,O.bg)(Z,rt=>D($,rt,H));if(G instanceof O.HR)return G;return U(
"head",A,W,F)+G.join("")+U("tail",A,W,F)};function T($,A,W,F){const Z=`${M.posix.basename($.file)} cannot be read: ${A}.`;return new O.g7([(0,b.z3)("bad-cmake",Z,{...$.place(W),hint:F})])}function g($){
if($.length<=I.b.outputLines)return false;const A=/\r\n?|\n/g;let W=0;while(W<=I.b.outputLines&&A.test($))W++;return W>I.b.outputLines}function E($,A){const W=(0,C.o$)($,A,I.b.outputBytes,"bad-cmake");
if(W instanceof O.HR||!g(W.text))return W;const F=`an output is limited to ${I.b.outputLines} lines`;return T(new v.D(A,""),F,0,"Split its source.")}function f($,A){const W=(0,O.H2)(()=>(0,c.v_)($,A.codec,
A.items));if(!(W instanceof O.HR))return W;return T($,W.reason,W.offset,"Correct it, or restore it from git.")}function d($,{file:A,lineEnd:W}){const F=$&&E($,A);if(!F||F instanceof O.HR||F.text==="")
return void 0;return new v.D(A,F.text.replace(/\r?\n/g,W))}function y($,A,W){const F=et=>T($,et,(0,m.Af)($.text),"Resolve the conflict by hand, and then run generate.");const Z=[d(W?.ours,$),d(W?.theirs,
$)];const j=Z[0]&&Z[1]&&(0,m.xn)($,Z[0],Z[1])?Z:[(0,m.Jh)($,"ours"),(0,m.Jh)($,"theirs")];const[Y,H,G]=[...j,d(W?.ancestor,$)].map(et=>{const q=et instanceof v.D?f(et,A):void 0;return q instanceof O.HR?
void 0:q});if(!Y||!H)return F("a side of its merge conflict is not whole CMake");const rt=w(A,Y,H,G);if(rt instanceof O.HR)return F(rt.reason);return f(new v.D($.file,rt,(0,m.eS)($,rt)),A)}function N({
codec:$,items:A},W){if((0,c.BA)(W,A))return W;const F=A.map(Y=>({item:Y}));const Z=W.flatMap(Y=>Y.item?{item:Y.item,block:Y}:[]);const j=(0,_.Pe)(F,Z,({item:Y})=>(0,h.ky)($,Y),({item:Y})=>(0,h.Ac)($,Y));
return F.map(Y=>j.get(Y)?.block)}function J($,{tree:A,conflict:W}){const F=E(A,$.outputFile);if(F instanceof O.HR)return F;const Z=(0,m.Af)(F.text)>=0;const j=Z?y(F,$,W):f(F,$);if(j instanceof O.HR)return j;
const Y=(0,C.yy)(A,$.outputFile);const H=(0,a.O6)(j.text)?"generated":"foreign";const G=!Y?"missing":/\S/.test(F.text)?H:"empty";const rt={...j,before:Y?F.text:void 0,state:G,hasConflict:Z};return{source:$,
output:rt,blockOf:N($,j.blocks)}}function k({state:$}){return $==="missing"||$==="empty"}}),3150:(function(z,K,t){"use strict";t.d(K,{X:function(){return e},i:function(){return l}});var M=t(6760);var _=t.
n(M);var b=t(3101);var O=t(6151);var I=t(968);var v=t(8429);var C=t(5032);var c=t(4942);var h=t(7410);var m=t(1679);var a=t(8607);function l(i,p,P,B){const D=i&&(0,O.Tv)(i,p);return D||[...(0,C.vr)(i),
P.print(p).replaceAll("\n",B)].join(B)}function r({source:i,blockOf:p},P){const B=new Map;for(const w of P){if(w.kind==="missing"||w.kind==="outdated"){B.set(w.item,w.item)}else if(w.kind==="field"){const{
entry:T,found:g,field:E}=w;B.set(T,i.codec.withField((0,h.JT)(B.get(T))??g,E,T))}}const D=(0,c.CZ)(P,"port");const U=new Map(D.flatMap(({entries:w,to:T})=>w.map(g=>[g,T])));i.items.forEach((w,T)=>{if(!U.
has(w))return;const g=(0,h.JT)(B.get(w)??p[T]?.item);if(g)B.set(w,{...g,port:U.get(w)})});return B}function n(i,p,P){const{source:B,output:D,blockOf:U}=i;const w=r(i,P);const T=new Set((0,c.CZ)(p,"por\
t").flatMap(({action:A,entries:W})=>A==="stop"?W:[]));const g=B.items.flatMap((A,W)=>{const[F,Z]=[U[W],T.has(A)?void 0:w.get(A)];return F??Z?{block:F,item:A,content:Z}:[]});const E=new Map(g.map(A=>[A.
block,A]));const f=(0,c.h8)(P);const d=D.blocks.filter(A=>!f.has(A)).map(A=>E.get(A)??{block:A});const y=A=>new Set((0,c.CZ)(A,"order").flatMap(({items:W})=>W));const[N,J]=[y(P),y(p)];const k=(0,v.An)(
d.filter(({item:A})=>!N.has(A)),g.filter(({item:A})=>N.has(A)||!J.has(A)));if(N.size===0)return k;const $=(0,I.$z)(g.filter(({item:A})=>N.has(A)),({item:A})=>A&&(0,h.ky)(B.codec,A));return(0,v.WE)(k,({
block:A})=>A?.handWritten?.uses.flatMap(W=>$.get(W)??[])??[])}function s(i,p){const{lineEnd:P}=i.text;const B=new Map;let D="";for(const U of[...i.blocks,void 0]){if(U&&p.has(U)){const w=(0,C.M)(i,U);
if(w.includes("#"))D+=w.replace(/(?<![ \t])[ \t]+$/,"");const T=[...(0,C.vr)((0,C.$N)(i,U)),...(0,b.wL)((0,C.ty)(i,U))];D+=T.map(g=>g+P).join("")}else if(D){B.set(U,D);D=""}}return B}function o({source:i,
output:p},P,B){const{codec:D}=i;const{lineEnd:U,start:w,text:T}=p.text;const g=D.blankLineBetween?U:"";const E=s(p,(0,c.h8)(B));const f=[T.slice(0,w)];const d=y=>{if(y)f.push(y.endsWith("\n")?y:y+U)};
if(p.state!=="generated"){d((0,m.Di)(M.posix.basename(i.file),U)+g)}if(!(0,a.z)(p))d(p.head.slice(w));P.forEach(({block:y,content:N},J)=>{const k=y?(0,C.$N)(p,y):"";const $=N?l(k,(0,h.KM)(D,N),D,U):k;
const A=J===0?"":g;if(!y){d(A+$);return}const W=y===p.blocks[0];const F=(W?A:"")+(0,C.M)(p,y);const Z=J===0&&!W&&F===g;const j=(E.get(y)??"")+(Z?"":F)+$+(0,C.ty)(p,y);const Y=J===P.length-1&&y===p.blocks.
at(-1);if(Y)f.push(j);else d(j)});return f.join("")+(E.get(void 0)??"")+p.tail}function u(i){switch(i.kind){case"conflict":return["merged both sides of the conflict"];case"missing":return i.item instanceof
h.fz&&(0,a.z)(i.pair.output)?[]:[`added ${i.item.name}`];case"extra":return[`removed ${i.item.name}`];case"outdated":return[`changed ${i.item.name}`];case"hand-written":case"file-gone":return[`removed\
 ${i.block.handWritten?.keys[0]??"a hand-written block"}`];case"order":return i.items.map(({name:p})=>`moved ${p}`);case"port":return i.clash?[`moved ${i.entries[0]?.name??""} from port ${i.from??0} t\
o ${i.to??0}`]:[];default:return[]}}function e(i,p){const P=p.filter(({action:U})=>U==="apply");if(P.length===0)return void 0;const B=new Set(i.output.blocks.flatMap(({handWritten:U})=>U?.uses??[]));const D=[
...(0,I.$z)((0,c.CZ)(P,"field"),({entry:U})=>U)];return{path:i.source.outputFile,before:i.output.before,after:o(i,n(i,p,P),P),edits:[...D.map(([{name:U},w])=>`changed ${U}: ${(0,h.g7)(w)}${B.has(U)?" \
(a kept block may override it)":""}`),...P.flatMap(u)]}}}),2794:(function(z,K,t){"use strict";t.d(K,{Q:function(){return _}});var M=t(2869);function _(b,O={}){const I=b.diagnostics.map(c=>{const{severity:h,
code:m,file:a,line:l,column:r,test:n}=c;return{severity:h,code:m,message:(0,M.P8)(c),file:a,line:l,column:r,test:n}});const v=b.written.map(({path:c})=>c);const C=JSON.stringify({diagnostics:I,stale:b.
stale,written:v,...O},void 0,2);return`${C.replaceAll("##[","##\\u005b")}
`}}),8850:(function(z,K,t){"use strict";t.d(K,{$u:function(){return h},EI:function(){return O},N4:function(){return r},hz:function(){return m},kg:function(){return I},td:function(){return a}});var M=t(
2869);var _=t(5324);var b=t(968);function O(n){return{diagnostics:[],notes:[],listings:[],stale:[],pending:[],written:[],...n}}function I(n){return{diagnostics:n.flatMap(s=>s.diagnostics),notes:n.flatMap(
s=>s.notes),listings:n.flatMap(s=>s.listings),stale:n.flatMap(s=>s.stale),pending:n.flatMap(s=>s.pending),written:n.flatMap(s=>s.written),base:n.find(({base:s})=>s)?.base}}function v({diagnostics:n}){
return n.some(isError)}const C=["error","warning","notice"];const c=["bad-usage","bad-config","bad-base"];function h({diagnostics:n}){const s=n.filter(M.bJ);return s.some(({code:o})=>c.includes(o))?2:
Number(s.length>0)}function m(n,s){return(0,b.n6)(n.file??"",s.file??"")||(n.line??0)-(s.line??0)||(n.column??0)-(s.column??0)}function a(n,s){const o=({severity:u,repairable:e})=>2*C.indexOf(u)+(e?1:
0);return o(n)-o(s)}function l(n,s){return a(n,s)||CODES.indexOf(n.code)-CODES.indexOf(s.code)}function r({diagnostics:n}){return C.flatMap(s=>{const{length:o}=n.filter(u=>u.severity===s);return o>0?(0,
_.hS)(o,s):[]}).join(", ")}}),1621:(function(z,K,t){"use strict";t.d(K,{c:function(){return r}});var M=t(3024);var _=t.n(M);var b=t(6760);var O=t.n(b);var I=t(3342);var v=t(968);var C=t(1650);var c=t(
214);function h(n){if(n.isFile())return"file";if(n.isDirectory())return"folder";return n.isSymbolicLink()?"link":"file"}function m(n){const s=new Map;const o=(0,C.CD)(()=>_().readdirSync(n,{withFileTypes:true}))??
[];for(const u of o)s.set(u.name,h(u));return s}function a(n,s){try{const o=_().lstatSync(n,{throwIfNoEntry:false});if(!o)return void 0;if(o.isSymbolicLink())return c.ps;if(!o.isFile())return new I.HR(
"it is not a regular file");return o.size>s?(0,c.g$)(s):_().readFileSync(n)}catch(o){if((0,C.Or)(o))return new I.HR(`the system answers ${o.code??"no"}`);throw o}}function l(n){const s=C.aq.read(O().join(
n,".gitmodules"))??"";const o=s.match(/(?<=^[ \t]*path[ \t]*=[ \t]*"?)[^\s"].*?(?="?[ \t]*$)/gm)??[];return(0,v.$z)(o,u=>O().posix.dirname(u))}function r(n){const s=e=>O().resolve(n,e);const o=l(n);const u=e=>{
const i=m(s(e));for(const p of o.get(e)??[]){const P=C.aq.list(s(p)).length===0;if(P)i.set(O().posix.basename(p),"checkout")}return i};return{list:(0,v.x)(u),hasFile:e=>C.aq.isFile(s(e)),read:(e,i)=>a(
s(e),i)}}}),1650:(function(z,K,t){"use strict";t.d(K,{CD:function(){return c},Or:function(){return v},aq:function(){return a},sq:function(){return l},z3:function(){return C}});var M=t(3024);var _=t.n(
M);var b=t(6760);var O=t.n(b);var I=t(3342);function v(r){return typeof r==="object"&&r!==null&&"syscall"in r}function C(r){try{return r()}catch(n){if(v(n))return new I.HR(n.message);throw n}}function c(r){
const n=C(r);return n instanceof I.HR?void 0:n}function h(r){const n=()=>{r();return true};return c(n)??false}const m=r=>r.includes("\0")?void 0:c(()=>_().statSync(r,{throwIfNoEntry:false}));const a={
exists:r=>m(r)!==void 0,isFile:r=>m(r)?.isFile()??false,isFolder:r=>m(r)?.isDirectory()??false,isProgram:r=>a.isFile(r)&&h(()=>{_().accessSync(r,_().constants.X_OK)}),canOpen:r=>h(()=>{_().closeSync(_().
openSync(r,"r+"))}),read:r=>c(()=>_().readFileSync(r,"utf8")),list:r=>c(()=>_().readdirSync(r))??[],realPath:r=>c(()=>_().realpathSync.native(r))??r};function l(r){return r.replaceAll(b.sep,"/")}}),214:(function(z,K,t){
"use strict";t.d(K,{ps:function(){return c},jf:function(){return m},yy:function(){return l},Lw:function(){return n},o$:function(){return o},OU:function(){return s},g$:function(){return h},g7:function(){
return r},Qy:function(){return a}});;var M=require("node:buffer");var _=t(6760);var b=t(968);var O=t(2869);var I=t(3342);var v=t(578);var C=t(1559);;const c=new I.HR("it is a symbolic link. Replace it\
 with a real file");function h(u){return new I.HR(`it is larger than the limit of ${u/2**20} MiB. Split it`)}function m(u,e){return u==="."?e:`${u}/${e}`}function a(u){return u==="."?[u]:[u,...a(_.posix.
dirname(u))]}function l(u,e){return u.list(_.posix.dirname(e)).has(_.posix.basename(e))}function r(u,e){const i=new Map;const p=(D,U)=>{const w=_.posix.dirname(D);let T=i.get(w);if(!T){i.set(w,T=new Map);
if(w!==".")p(w,"folder")}T.set(_.posix.basename(D),U)};for(const[D,U]of u)p(D,U);const P=D=>i.get(_.posix.dirname(D))?.get(_.posix.basename(D));const B=D=>D!==_.posix.dirname(D)&&(P(D)==="link"||P(D)===
"checkout"||B(_.posix.dirname(D)));return{list:D=>i.get(D)??new Map,hasFile:D=>P(D)==="file"||B(D),read(D,U){if(P(D)==="link")return c;const w=e.get(D);return w&&w.length>U?h(U):w}}}function n(u,e){return{
list:(0,b.x)(i=>new Map([...e.list(i),...u.list(i)])),hasFile:i=>u.hasFile(i)||e.hasFile(i),read:(i,p)=>u.read(i,p)??e.read(i,p)}}function s(u,e){const i=u.read(e,v.b.outputBytes);return i instanceof I.
HR?"":i?.toString()??""}function o(u,e,i,p){const P=_.posix.basename(e);const B=u.read(e,i)??Buffer.alloc(0);if(B instanceof I.HR){return new I.g7([(0,O.z3)(p,B.about(`${P} is not read`),{file:e})])}const D=new C.
D(e,B.toString());if((0,M.isUtf8)(B)&&!B.includes(0))return D;const{line:U,column:w}=D.place(D.text.search(/[\ufffd\0]/));const T='Save it with the UTF-8 encoding ("CSV UTF-8" in a spreadsheet).';return new I.
g7([(0,O.z3)(p,`${P} is not UTF-8 text.`,{file:e,line:U,column:w,hint:T})])}}),6092:(function(z,K,t){"use strict";t.d(K,{Bs:function(){return _},n0:function(){return b},nN:function(){return M}});const M=/^[A-Za-z_]\w*$/;
function _(O){return/^(?:NODE_OPTIONS$|GITHUB_|RUNNER_|ACTIONS_)/i.test(O)}function b(O){return/JWT|JWKS|TOKEN|SECRET|PASS(?:W|PHRASE|$)|CRED|COOKIE|AUTH|(?<!WC)KEY(?!S)/i.test(O)}}),3522:(function(z,K,t){
"use strict";t.d(K,{T0:function(){return u},ey:function(){return o},f4:function(){return s}});var M=t(3024);var _=t.n(M);var b=t(6760);var O=t.n(b);var I=t(2869);var v=t(3342);var C=t(1650);const c=/^\..+\.cmake-rig-(\d+)\.tmp$/;
const h=6e4;function m(e){return O().join(O().dirname(e),`.${O().basename(e)}.cmake-rig-${process.pid}.tmp`)}function a(e){(0,C.CD)(()=>{_().unlinkSync(e)})}function l(e,i){const p=m(e);const P=_().statSync(
e,{throwIfNoEntry:false});if(P)_().accessSync(e,_().constants.W_OK);a(p);_().writeFileSync(p,i,{flag:"wx"});if(!P)return;(0,C.CD)(()=>{_().chownSync(p,P.uid,P.gid)});_().chmodSync(p,P.mode)}function r(e,i){
try{l(e,i);_().renameSync(m(e),e)}finally{a(m(e))}}function n(e,i){(0,C.CD)(()=>{if(i===void 0)a(e);else r(e,i)})}function s(e,i){const p=U=>O().join(e,U.path);const P=(U,w)=>new v.g7([(0,I.z3)("write\
-failed",`${U} cannot be written: ${w}.`,{file:U,hint:"No file was changed."})]);const B=[];let D;try{for(D of i)l(p(D),D.after);for(D of i){const U=C.aq.read(p(D));if(U!==D.before&&U!==D.after){return P(
D.path,"something else changed it during this run")}}for(D of i){_().renameSync(m(p(D)),p(D));B.push(D)}return void 0}catch(U){if(!(0,C.Or)(U)||!D)throw U;for(const w of B)n(p(w),w.before);return P(D.
path,U.message.split(",")[0]??"")}finally{for(const U of i.slice(B.length))a(m(p(U)))}}function o(e){return e.endsWith(".tmp")&&c.test(e)}function u(e){const i=Number(c.exec(O().basename(e))?.[1]);const p=Date.
now()-((0,C.CD)(()=>_().lstatSync(e))?.mtimeMs??0);const P=i!==process.pid&&i<2**31&&(0,C.CD)(()=>process.kill(i,0));if(!P||p>h)a(e)}}),2985:(function(z,K,t){"use strict";t.d(K,{Cn:function(){return D},
TT:function(){return N},B4:function(){return g},jA:function(){return J},U9:function(){return w},AQ:function(){return p},Aw:function(){return E},c3:function(){return P},TN:function(){return T},i2:function(){
return y},J0:function(){return i},nV:function(){return f},wR:function(){return d},Vm:function(){return B}});var M=t(4923);var _=t(3342);var b=t(578);var O=t(5324);var I=t(3101);var v=t(6151);;const C=/^(?:COMMAND|POLICY|TARGET|TEST|DEFINED|EXISTS|IS_(?:DIRECTORY|SYMLINK|ABSOLUTE|READABLE|WRITABLE|EXECUTABLE))$/;
const c=/^(?:(?:STR|VERSION_)?(?:EQUAL|(?:LESS|GREATER)(?:_EQUAL)?)|MATCHES|IN_LIST|IS_NEWER_THAN|PATH_EQUAL)$/;const h=new Map([["&&","AND"],["||","OR"],["!","NOT"],["and","AND"],["or","OR"],["not","\
NOT"]]);const m=/^(?!")(?:!|.*(?:&&|\|\||[=!<>]=))/;function a(k){if(k==="("||k===")")return k;if(k==="NOT")return"n";if(k==="AND"||k==="OR")return"j";if(C.test(k))return"u";return c.test(k)?"b":"x"}function l(k){
const $=/^(?:n?(?:ux|x(?:bx)*)j)*n?(?:ux|x(?:bx)*)$/;const A=k.some(Z=>!Z.startsWith('"')&&Z.includes("${"));const W=[];let F="";for(const Z of k.map(a)){if(Z==="("){if(W.push(F)>=b.b.cmakeNesting)return false;
F=""}else if(Z===")"){const j=W.pop();if(j===void 0||!(A||$.test(F)))return false;F=`${j}x`}else F+=Z}return W.length===0&&(A||$.test(F))}function r(k){return k.flatMap($=>h.get($)??(/^!\w+$/.test($)?
["NOT",$.slice(1)]:$))}function n(k){const $=(A,W)=>k[W-1]!=="MATCHES"&&m.test(A);return l(k)&&!k.some($)}function s(k){const $=(j,Y)=>new _.HR(`${(0,O.TL)(k)} is not a CMake condition: ${j}`,Y);const A=(0,
_.H2)(()=>(0,I.qw)(`${k}
)`));if(A instanceof _.HR)return $(A.reason);if(A.some(({gap:j})=>j.includes("#")))return $("# starts a comment");const W=A.slice(0,-1).map(j=>j.text);const F=(0,M.Su)(k);if(F instanceof _.HR)return F;
if(/\\[^\W_tnr]/.test(k.replaceAll("\\\\","")))return $("write a backslash as \\\\");if(n(W))return(0,v.qn)(W);const Z=r(W);return $("join its parts with AND, OR and NOT, compare with EQUAL or STREQUA\
L, and close each parenthesis",n(Z)?(0,v.qn)(Z):void 0)}var o=t(351);;const u=new Map([["windows","win32"],["macos","apple"],["darwin","apple"],["cuda","gpu"],["hip","rocm"]]);const e=new Map([["s",1],
["m",60],["min",60],["h",3600]]);function i(k){return{...k,parse($){const A=k.parse($);return A instanceof _.HR?A:[A].filter(Boolean)},format:([$=""])=>$}}function p(k){return(0,M.b9)(k).map($=>$.trim()).
filter(Boolean)}function P(k){return{...k,isList:true,parse:$=>(0,_.bg)(p($),A=>k.parse(A)),format:M.Vp}}function B(k){const $=(0,o.Yq)(k);return{...$,parse(A){const W=$.parse(A);const F=u.get(A.toLowerCase());
const Z=F!==void 0&&k.includes(F);return W instanceof _.HR&&Z?new _.HR(W.reason,F):W}}}function D(k){const $=new Map([...k].map(([A,W])=>[W.join(),A]).reverse());return{...(0,o.Pf)(P(B([...k.keys()])),
A=>A.flatMap(W=>k.get(W)??[])),format(A){const W=[];for(let F=0;F<A.length;){let Z=Math.min(A.length,F+b.b.conditions);while(Z>F+1&&!$.has(A.slice(F,Z).join()))Z--;W.push($.get(A.slice(F,Z).join())??`\
(${A[F]??""})`);F=Z}return W.join(";")}}}function U(k){return k.replace(/^(\d+)[.,]00?$/,"$1")}function w(k){const $=(0,o.nd)({min:k,max:65535});return i((0,o.Pf)(o.Yj,A=>{const W=$.parse(U(A));return W instanceof
_.HR?W:String(W||"")}))}const T=(0,o.Pf)(o.Yj,k=>/[\r\n]/.test(k)?new _.HR(`${(0,O.TL)(k)} has a line break`):k);const g=(0,o.Pf)(T,M.Su);const E=(0,o.Pf)(T,M.MJ);const f=P(B(["linux","win32","apple"]));
const d=i((0,o.Pf)(o.Yj,k=>{const $=U(k);if(/^0*[1-9]\d{0,8}$/.test($))return $;const[,A,W=""]=/^(\d+) ?([a-z]+)$/i.exec($)??[];const F=Number(A)*(e.get(W.toLowerCase())??NaN);const Z=F>0&&F<1e9?String(
F):void 0;return new _.HR(`${(0,O.TL)($)} is not a positive whole number of seconds`,Z)}));const y=i((0,o.Pf)(o.Yj,k=>{const $=o.zM.parse(U(k));return $ instanceof _.HR?new _.HR(`${(0,O.TL)(k)} is not\
 1 or 0`):o.zM.format($)}));const N=P((0,o.Pf)(E,k=>/^[A-Za-z_]\w*=/.test(k)?k:new _.HR(`${(0,O.TL)(k)} is not NAME=value, with a name of letters, digits and _`,/^[A-Za-z_]\w* +=/.test(k)?k.replace(/ += */,
"="):void 0)));const J=(0,o.Pf)(P((0,o.Pf)(o.Yj,s)),k=>k.length>b.b.conditions?new _.HR(`a row may have at most ${b.b.conditions} conditions`):k)}),5913:(function(z,K,t){"use strict";t.d(K,{Ox:function(){
return l},T3:function(){return o},aE:function(){return s},gA:function(){return I},m:function(){return r}});var M=t(8728);var _=t.n(M);var b=t(968);var O=t(578);const I=/^\s*#[\s#]*/;const v=/[^\r\n]*/y;
const C="A quote opens a cell and is never closed.";const c=64;const h=(0,b.x)(u=>new(_()).Parser({delimiter:u,newline:"\n"}));function m(u,e,i){let p=0;return e.map(P=>{const B=u[p]==='"'?P.length+P.
split('"').length+1:P.length;const D=u.indexOf(i,p+B);const U={start:p,end:D<0?u.length:D};p=U.end+1;return U})}function a(u,e,i=0){const p=u.endsWith(" ")?u.trimEnd():u;const{data:P,errors:B,meta:D}=h(
e).parse(p,0,false);if(!p.includes(' "')||i>c)return{data:P,errors:B,meta:D,text:p};const U=m(p,P[0]??[],e).find(({start:T,end:g})=>/^ +"/.test(p.slice(T,g)));if(!U)return{data:P,errors:B,meta:D,text:p};
const w=p.slice(0,U.start)+p.slice(U.start).replace(/^( +)"/,'"$1');return a(w,e,i+1)}function l(u,{start:e,end:i},p){const P=u.slice(e,i);const B=I.exec(P)?.[0].length??0;const{text:D,data:U}=a(P.slice(
B),p);const w=e+B;return m(D,U[0]??[],p).map(T=>({start:w+T.start,end:w+T.end}))}function r(u,e){return _().unparse([[u]],{delimiter:e})}function n(u,e,i,p){v.lastIndex=i;v.test(u);const P=v.lastIndex;
const B=Math.min(u.length,P+(u.startsWith("\r\n",P)?2:1));if(P-e>O.b.rowCharacters){const f=`The row is longer than the limit of ${O.b.rowCharacters} characters.`;return{start:e,end:P,stop:B,cells:[],
isComment:false,fault:f}}const D=u.slice(e,P);const U=I.test(D);const{data:w,errors:T}=a(U?D.replace(I,""):D,p);const g=(w[0]??[]).map(f=>f.trim());if(U||T.length===0&&w.length<=1){return{start:e,end:P,
stop:B,cells:g,isComment:U,fault:void 0}}const E=T[0]?.code==="MissingQuotes"?C:"A quoted cell goes on after its closing quote.";return{start:e,end:P,stop:B,cells:g,isComment:U,fault:E}}function s(u,e,i){
const p=n(u,e,e,i);let P=p;for(let B=1;P.fault===C&&B<O.b.rowLines&&P.stop<u.length;B++){P=n(u,e,P.stop,i)}return P.fault===void 0?P:p}function*o(u,e,i){while(e<u.length){const p=s(u,e,i);yield p;e=p.
stop}}}),1528:(function(z,K,t){"use strict";t.d(K,{$r:function(){return m},Ud:function(){return s},Y2:function(){return c},YL:function(){return h},b9:function(){return u}});var M=t(4923);var _=t(1991);
var b=t(6151);var O=t(3738);var I=t(968);var v=t(3342);var C=t(5324);function c(e,i,p){const P={name:"set_tests_properties",args:p};return(0,_.N)(e,p.length>2?[i,P]:[i])}function h({keywords:e},i){return(e.
get(i)??[]).map(M._n).join(";")}function m({properties:e},i){return e.get(i)??""}function a(e,i){let p=[];const P=new Map([["",p]]);for(const B of e){const D=(0,M._n)(B);if(!i.includes(D))p.push(B);else if(P.
has(D))return new v.HR(`it has ${D} twice`);else P.set(D,p=[])}return P}function l({name:e,args:i},p){const P=i.map(M._n);if(e==="set_tests_properties"){const T=P.slice(2);const g=i.some(E=>!/^["[]/.test(
E)&&E.includes(";"));if(T.length%2===1||g){return new v.HR("its properties are not pairs of a name and a value")}return T.flatMap((E,f)=>f%2===0?[[E,T[f+1]??""]]:[])}const B=P[2]==="APPEND";const[D,U="",
...w]=P.slice(B?3:2);if(D!=="PROPERTY"){return new v.HR(`no column can hold set_property with ${(0,C.TL)(D??"")}`)}return[[U,[...B?[p.get(U)??""].filter(Boolean):[],...w].join(";")]]}function r(e,i){if(e!==
"RUN_SERIAL")return i;return i.replace(/^(?:on|true|yes)$/i,"1").replace(/^(?:off|false|no)$/i,"0")}function n(e,i,p){if(Object.hasOwn(p,e.name))return"it adds more than one test";if(e.name==="if"||e.
name.startsWith("else")){return`a row cannot have ${e.name}() there`}if(!(0,O.R)(e))return`a row cannot have ${e.name}()`;return(0,O.xP)(e).join(" ")===i?void 0:"it sets the properties of another test"}
function s(e,i){const p=e.findIndex(({name:E})=>E!=="if");const[P,...B]=e.slice(p,e.length-p);const D=P&&Object.hasOwn(i,P.name)?i[P.name]:void 0;if(!P||!D){return new v.HR(`no row writes ${e[p]?.name??
"if"}() in this way`)}if(e.some(({args:E})=>E.some(M.MV))){return new v.HR("a cell cannot have ${ as plain text")}const U=a(P.args,D);if(U instanceof v.HR)return U;const w=(0,M._n)((U.get("NAME")??U.get(
""))?.shift()??"");const T=new Map;for(const E of[...B,...e.slice(e.length-p).filter(f=>f.name!=="endif")]){const f=E.name==="endif"?"not all of it is under the same conditions":n(E,w,i);const d=f===void 0?
l(E,T):new v.HR(f);if(d instanceof v.HR)return d;for(const[y,N]of d)T.set(y,r(y,N))}const g=e.slice(0,p).map(({args:E})=>(0,b.qn)(E));return{guards:g,command:P.name,name:w,keywords:U,properties:T}}function o(e){
const i=[...e.keywords].filter(([p,P])=>P.length>0||!["","NAME"].includes(p));return new Map([["the command",e.command],["the conditions",e.guards.join("; ")],...i.map(([p,P])=>{const B=p==="COMMAND"?
P.join(" "):h(e,p);return[p?`the argument ${p}`:"the words after the name",B]}),...[...e.properties].map(([p,P])=>[`the property ${p}`,P])])}function u(e,i){const[p,P]=[o(e),o(i)];const B=(0,I.Am)([...p.
keys(),...P.keys()]).find(w=>p.get(w)!==P.get(w));if(B===void 0)return void 0;const[D,U]=[p.get(B),P.get(B)];if(U===void 0){return new v.HR(D===""&&B.includes("property")?`${B} is empty`:`no column ho\
lds ${B}`)}if(D===void 0)return new v.HR(`it lacks ${B}, which its row would write`);return new v.HR(`${B} is ${(0,C.KL)(D)}, where its row would write ${(0,C.KL)(U)}`)}}),4694:(function(z,K,t){"use s\
trict";t.d(K,{$:function(){return v},n:function(){return C}});var M=t(2869);var _=t(3342);var b=t(351);var O=t(5552);const I=/#[ \t]*cmake-rig[ \t]+dialect:[ \t]*([\w-]*)/i;function v(c){const h=I.exec(
c.text);if(!h)return void 0;const m=(0,b.Yq)(O.O9).parse(h[1]??"");if(!(m instanceof _.HR))return m;return new _.g7([(0,M.z3)("bad-table",m.about("dialect"),c.place(h.index))])}function C({text:c,start:h,
lineEnd:m},a){const l=`# cmake-rig dialect: ${a}`;return I.test(c)?c.replace(I,l):c.slice(0,h)+l+m+c.slice(h)}}),124:(function(z,K,t){"use strict";t.d(K,{D3:function(){return I},ay:function(){return l},
uS:function(){return c}});var M=t(2869);var _=t(3342);var b=t(5324);var O=t(5913);const I=["comment","notes","owner"];const v=[",",";","	"];const C=20;function c(r){return r.toLowerCase().replace(/[\s-]+/g,
"_")}function h({columns:r}){return["name",...r.map(({name:n})=>n),...I]}function m({text:r,start:n},s){let o;let u=0;for(const e of(0,O.T3)(r,n,",")){for(const i of v){const p=(0,O.aE)(r,e.start,i);const P=p.
cells.map(c);const B=P.filter(D=>s.has(D)).length>1||P[0]==="name"&&!!P[1];if(p.fault!==void 0||!B)continue;if(!p.isComment)return[p,i];if(u===0&&P.every(D=>!D||s.has(D))){o=[p,i]}}if(!e.isComment&&e.
cells.some(Boolean)&&++u>C)break}return o}function a(r,n,s,o){const u=n.cells.map(c);const e=(0,O.Ox)(r.text,n,s);return u.flatMap((i,p)=>{const P=o.includes(i);if(!i||I.includes(i)||P&&u.indexOf(i)===
p){return[]}const B=P?void 0:(0,b.kp)(i,o);const D=P?"is there twice":`is not one of ${(0,b.KE)(o)}`;const U=new _.HR(`${(0,b.TL)(n.cells[p]??"")} ${D}`,B);const{start:w=n.start,end:T}=e[p]??{};return(0,
M.z3)("bad-table",U.about("Header"),{...r.place(w,T),replacement:B})})}function l(r,{plain:n,paddle:s}){const o=new Set([...h(n),...h(s)]);const[u,e]=m(r,o)??[];if(!u||!e){const U=/^[\ufeff "]*test_[^,;\t\r\n]*([,;\t])/m.
exec(r.text)?.[1]??",";return{kind:s,delimiter:U,columns:s.requiredColumns,start:-1}}const i=u.cells.map(c);const p=i.map(U=>o.has(U)||!U?U:(0,b.kp)(U,o));const P=p.includes("command")?n:s;const B=a(r,
u,e,h(P));const D=P.requiredColumns.filter(U=>!p.includes(U));if(D.length>0){const U="A table has either a name and a command column, or all ten of Paddle's.";B.push((0,M.z3)("bad-table",`The header l\
acks ${(0,b.KE)(D)}.`,{...r.place(u.start),hint:U}))}if(B.length>0)return new _.g7(B);return{kind:P,delimiter:e,columns:i.slice(0,i.findLastIndex(Boolean)+1),start:u.start}}}),1889:(function(z,K,t){"u\
se strict";t.d(K,{Fv:function(){return l},e5:function(){return a},pb:function(){return c},xB:function(){return m}});var M=t(2869);var _=t(4821);const b=64;function O(r,n,s){const[o,u]=[(0,_.WC)(r,s).items,
(0,_.WC)(n,s).items];return o.length===0||u.length===0||o.some(e=>u.includes(e))}const I=r=>(0,_.WC)(r,"conditions").items;function v(r,n){return I(r).some(s=>[`NOT ${s}`,`NOT (${s})`].some(o=>I(n).includes(
o)))}function C(r,n){return O(r,n,"os")&&O(r,n,"arch")&&!v(r,n)&&!v(n,r)}function c(r,n){return I(r).toSorted().join("\n")===I(n).toSorted().join("\n")}const h=[];class m{first=new Map;all=new Map;has(n){
return this.first.has(n)}add(n){const s=this.first.get(n.name);if(!s){this.first.set(n.name,n);return h}const o=this.all.get(n.name)??[s];const u=o.slice(-b).filter(e=>C(e,n));o.push(n);this.all.set(n.
name,o);return u}}function a({name:r},n,s){return(0,M.z3)("duplicate-test",`${r} is in the table twice, for the same builds.`,{...n,test:r,facts:"",hint:`It is also on line ${s.line??1}. Remove one ro\
w, or give them different os, arch or conditions.`})}function l({name:r},n,s){const o=s.file===n.file?"another row":`a row of ${s.file}`;return(0,M.$e)("shared-name",`${r} is also the name of ${o}, an\
d both may be on at once.`,{...n,test:r,facts:"",hint:`The other is on line ${s.line??1}. Rename one, unless no build has both.`})}}),6477:(function(z,K,t){"use strict";t.d(K,{KU:function(){return l},
Mo:function(){return a},Ns:function(){return m},h3:function(){return h},kp:function(){return g},p7:function(){return P}});var M=t(4923);var _=t(3342);var b=t(5324);var O=t(351);var I=t(2985);var v=t(1528);
var C=t(650);var c=t(4821);const h="bash_test_modules";const m="py_test_modules";const a="LOCAL_ALL_ARCH";const l="LOCAL_ALL_PLAT";const r="test_runner.py";const n=":${PADDLE_BINARY_DIR}/python";const s="\
RUN_TYPE=";const o="$<SEMICOLON>";const u=new RegExp(`^(?:${a}|\\(([\\w ]+)\\)) AND (?:${l}|\\(([A-Z\\d ]+)\\))$`);const e=["gpu","rocm","xpu","ascend","ascend_cl"];const i=["NIGHTLY","EXCLUSIVE","CIN\
N","DIST","HYBRID","GPUPS","INFER","EXCLUSIVE:NIGHTLY","DIST:NIGHTLY"];const p={...I.J0((0,O.Pf)(O.Yj,E=>{if(E===r)return"";if(E.endsWith(".sh")&&!E.includes(";"))return(0,M.MJ)(E);return new _.HR(`${(0,
b.TL)(E)} is neither ${r} nor a script ending in .sh`)})),format:([E=r])=>E};function P(E){const f=(0,v.YL)(E,"ENVS");if(E.command!==h)return{port:void 0,rest:f};const{port:d,rest:y}=(0,C.yY)(f,C.vX);
return{port:d===0?void 0:d,rest:y}}function B({guards:E},f){const d=u.exec(E.at(-1)??"");const y=f.format(d?.[1]?.split(" OR ")??[]);const N=d?.[2]?.replaceAll(" OR ",";")??"";const J=d&&!(f.parse(y)instanceof
_.HR||I.nV.parse(N)instanceof _.HR);return J?{arch:y,os:N,conditions:(0,M.Vp)(E.slice(0,-1))}:{conditions:(0,M.Vp)(E)}}function D(E,f){if(E.command===h)return(0,v.YL)(E,"LABELS").replace(s,"");if(f?.dialect===
"paddle-2022"&&E.properties.size===0){return(0,c.WC)(f,"run_type").items[0]??""}return(0,v.$r)(E,"LABELS").replace(s,"")}const U=E=>E.startsWith("PYTHONPATH=");function w(E){const f=E.map(d=>U(d)?d+n:
d);return[(0,M.hD)(f.map(d=>d.replaceAll(";",o)).join(";"))]}function T(E){const f=(0,M.b9)(P(E).rest).map(y=>y.replaceAll(o,";"));const d=y=>U(y)&&y.endsWith(n);return(0,M.Vp)(f.map(y=>d(y)?y.slice(0,
-n.length):y))}function g(E){const f=e.map(N=>[N,[`WITH_${N.toUpperCase()}`]]);const d=I.Cn(new Map([...f,...E.archs]));const y=(N,J,k)=>({name:N,type:J,print:k,read:$=>B($,d)[N]??""});return[y("os",I.
nV,N=>[`(${N.map(J=>J.toUpperCase()).join(" OR ")})`]),y("arch",d,N=>[`(${N.join(" OR ")})`]),{name:"timeout",type:I.wR,print:N=>N.map(M.hD),read:N=>(0,v.$r)(N,"TIMEOUT"),mayBeInBlock:N=>/^[\w .-]+$/.
test(N)},{name:"run_type",type:I.J0(I.Vm([...i,...E["run-types"]])),print:N=>N.map(J=>(0,M.hD)(s+J)),read:D},{name:"launcher",type:p,print:N=>N.map(M.de),read:N=>(0,v.YL)(N,"START_BASH")},(0,C.PA)(N=>P(
N).port),{name:"run_serial",type:I.i2,print:N=>N,read:N=>(0,v.$r)(N,"RUN_SERIAL")},{name:"envs",type:I.TT,print:w,read:T},y("conditions",I.jA,N=>N)]}}),1161:(function(z,K,t){"use strict";t.d(K,{$P:function(){
return h},O:function(){return l},Xw:function(){return r},l3:function(){return m}});var M=t(4923);var _=t(1991);var b=t(968);var O=t(7033);var I=t(7410);var v=t(214);var C=t(6477);const c=[C.Mo,C.KU].map(
n=>new I.fz(`set(${n})`,[{name:"set",args:[n,"ON"]}],{reference:n}));function h(n,s){const o=[(0,M.de)(n).replace(/\$(?=\w*\{)/g,"\\$&")];const u={folder:n,isToBeCreated:s!==void 0,neededBy:()=>s??[]};
return new I.fz(`add_subdirectory(${n})`,[{name:"add_subdirectory",args:o}],u)}function m(n,s){const{tree:o,folder:u}=s;const e=[];o.list(u).forEach((p,P)=>{if(p==="folder"&&(0,O.mU)(o,u,P))e.push(P)});
const i=e.sort(b.n6).flatMap(p=>{const P=(0,v.jf)(u,p);if(s.isExcluded(P))return[];if(o.list(P).has(O.lh))return h(p);const B=s.testsCreatedIn(P);return B?h(p,B):[]});return{before:c,after:i}}function a(n){
const s=n.filter(({name:i})=>i==="add_subdirectory").map(({args:[i=""]})=>(0,M._n)(i).replace(/^(?:\.|\$\{CMAKE_CURRENT_(?:SOURCE|LIST)_DIR\})\/|\/$/g,""));const o=n.length>1&&s.some(i=>i.includes("${"));
const u=o?n.flatMap(({args:i})=>i.map(M._n)):s;const e=n.length===1?c.filter(({name:i})=>i===`${n[0]?.name??""}(${n[0]?.args[0]??""})`):[];return[...e,...u.filter(i=>!/^\.{0,2}$|\/|\$\{/.test(i)).map(
i=>h(i))]}function l(n){if(n.length>1)return void 0;return a(n).find(s=>(0,_.R)(s.calls)===(0,_.R)(n))}function r(n){return a(n).map(({name:s})=>s)}}),650:(function(z,K,t){"use strict";t.d(K,{M0:function(){
return c},PA:function(){return h},Vu:function(){return m},nc:function(){return I},vX:function(){return O},yY:function(){return C}});var M=t(3342);var _=t(2985);var b=t(4821);const O="PADDLE_DIST_UT_PO\
RT";const I="TEST_PORT";const v="2";function C(a,l){const[r="",n]=new RegExp(`^${l}=(\\d{1,9})(?:;|$)`).exec(a)??[];return{port:n===void 0?void 0:Number(n),rest:a.slice(r.length)}}function c(a,l,r){return`\
"${l}=${r}${a===void 0?'"':`;${a.slice(1)}`}`}function h(a){return{name:"num_port",type:(0,_.U9)(1),print:()=>["has ports"],read(l,r){if(a(l,r)===void 0)return"";return r&&(0,b.G0)(r)>0?(0,b.WC)(r,"nu\
m_port").text:v}}}function m(a,l,r){if((0,b.WC)(a,r).items.length===0)return[];const n=(0,b.WC)(a,"envs").items.map(o=>o.slice(0,o.indexOf("="))).find(o=>l.test(o));if(n===void 0)return[];const s=new M.
HR(`${n} is given here and by ${r}; remove one of them`);return[{column:"envs",failure:s}]}}),6352:(function(z,K,t){"use strict";t.d(K,{Bi:function(){return l},Qm:function(){return h},cN:function(){return a}});
var M=t(2869);var _=t(5324);var b=t(5913);var O=t(124);var I=t(3637);const v="Put the whole cell in quotes, and write each quote inside it twice.";const C="Add the file, correct the cell, or turn the \
row into a # comment.";function c(r,n){return(0,M.z3)("bad-table",r,{hint:n})}function h({cells:r,fault:n},s){const{columns:o,delimiter:u,start:e}=s;if(n)return c(n,n.includes("quote")?v:void 0);const i=r.
findIndex((B,D)=>B!==""&&!o[D]);if(r.length>=o.length&&i<0)return void 0;const p=e<0?"a table without a header has":"the header has";const P=`The row has ${(0,_.hS)(r.length,"cell")}, but ${p} ${o.length}\
.`;if(i<0){const B=o.slice(r.length).filter(D=>D&&!O.D3.includes(D));return B.length>0?c(P,`It ends before ${(0,_.KE)(B)}.`):void 0}if(r.length<=o.length){return c(`Cell ${i+1} has text, but its colum\
n has no header.`)}return c(P,`A cell that holds a ${u==="	"?"tab":`"${u}"`} must be in quotes.`)}function m({failure:{suggestion:r}}){return r&&`Did you mean "${r}"?`}function a(r,n,{kind:s,delimiter:o}){
const u=s.columns.find(({name:p})=>p===r.column);const e=u&&!n.includes("\n")?(0,I.C)(u,n):void 0;const i=e&&(0,b.m)(e,o);return(0,M.z3)("bad-cell",`${r.column}: ${r.failure.reason}.`,{hint:m(r),replacement:i})}
function l(r){const n=[m(r),C].filter(Boolean).join(" ");return(0,M.z3)("missing-file",`${r.column}: ${r.failure.reason}.`,{hint:n})}}),2253:(function(z,K,t){"use strict";t.d(K,{Ie:function(){return b},
O$:function(){return I},Pg:function(){return C},fw:function(){return v},ns:function(){return O}});var M=t(5913);var _=t(4821);function b({codec:c},h,m){if(m==="name")return h.name;const a=(0,_.WC)(h,m);
return a.text||(c.kind.columns.find(({name:l})=>l===m)?.type.format([])??"")}function O({header:c,codec:h},m){const a=l=>!c.columns.includes(l)&&m.some(r=>(0,_.WC)(r,l).text);return[...c.columns,...h.
kind.columns.map(({name:l})=>l).filter(a)]}function I(c,h,m,a){const{text:l}=c.text;const{delimiter:r}=c.header;const n=(0,M.Ox)(l,h,r);const s=Array.from({length:Math.max(a,n.length)},(o,u)=>{const[e,
i]=[m.get(u),n[u]];return e===void 0?l.slice(i?.start??0,i?.end??0):(0,M.m)(e,r)});return l.slice(h.start,n[0]?.start??h.start)+s.join(r)}function v(c,h,m,a,l=O(c,[m])){const r=new Map(a.map(n=>[l.indexOf(
n),b(c,m,n)]));return I(c,c.recordOf(h),r,l.length)}function C(c,h,m){const{delimiter:a}=c.header;return m.map(l=>(0,M.m)(b(c,h,l),a)).join(a)}}),3637:(function(z,K,t){"use strict";t.d(K,{C:function(){
return C},k:function(){return v}});var M=t(4923);var _=t(3342);var b=t(2985);var O=t(4821);const I=new _.HR("it is blank, but every test needs one");function v(c,h){const{kind:m,dialect:a}=c;const l=h.
indexOf("name");const r=h.flatMap((n,s)=>{const o=c.parsers.get(n);return o?{column:n,index:s,parse:o}:[]});return(n,s)=>{const o=n[l]??"";const u=o===""?I:m.nameType.parse(o);let e=u instanceof _.HR?
[{column:"name",failure:u}]:[];const i={};for(const{column:B,index:D,parse:U}of r){const w=n[D]??"";if(w==="")continue;const T=U(w);if(T instanceof _.HR)e.push({column:B,failure:T});i[B]=T instanceof _.
HR?c.faultyCell(B,w):T}const p=m.unusedColumn(i);if(p!==void 0){i[p]=O.Z4;if(e.length>0)e=e.filter(({column:B})=>B!==p)}const P={name:o,cells:i,dialect:a,offset:s};for(const B of m.faultsOf(P))e.push(
B);return{test:P,faults:e}}}function C({type:c},h){const m=(l,r)=>{const n=c.parse(r);return n instanceof _.HR?n.suggestion??l:l};const a=c.isList?(0,M.Vp)((0,b.AQ)(h).map(l=>m(l,(0,M.Vp)([l])))):m(h,
h);return a===h||c.parse(a)instanceof _.HR?void 0:a}}),8940:(function(z,K,t){"use strict";t.d(K,{B:function(){return c},w:function(){return m}});var M=t(2260);var _=t(3738);var b=t(968);var O=t(7033);
var I=t(214);var v=t(1161);var C=t(2253);function c(a){return"table"in a.source}function h(a,l){for(const r of(0,M.G)(l)){const n=a.files.goneFileOf(r);if(n!==void 0)return{test:(0,_.bI)(r),file:n}}return void 0}
function m(a,l,r){const{tree:n}=l.project;const{file:s,folder:o,outputFile:u,codec:e,problems:i,tests:p}=a;const P=T=>{const g=r.isSelected((0,I.jf)(T,O.BL))?l.get((0,I.jf)(T,O.BL)):void 0;return g?.outputFile===
(0,I.jf)(T,O.lh)?g.tests.map(({name:E})=>E):void 0};const{before:B,after:D}=e.kind.supportFor(p,{tree:n,folder:o,isExcluded:r.isExcluded,testsCreatedIn:P});const U=new Set([...a.faulty].map(({name:T})=>T));
const w=(0,b.RZ)(()=>{const T=[...n.list(o)].filter(([g,E])=>E!=="file"&&!(0,O.mU)(n,o,g));return new Set(T.map(([g])=>(0,v.$P)(g).name))});return{table:a,file:s,outputFile:u,codec:e,problems:i,items:[
...B,...p,...D],placeOf:(T,g)=>a.placeOf(T,g),hasFault:T=>U.has(T),isCommentedOut:({name:T})=>a.switchedOff().has(T),tolerates:T=>w().has(T),goneFileIn:T=>h(a,T),spell:(T,g,E)=>E.includes("dialect")?void 0:
(0,C.fw)(a,T,g,E)}}}),2492:(function(z,K,t){"use strict";t.d(K,{c:function(){return ye}});var M=t(968);var _=t(2869);var b=t(3342);var O=t(578);var I=t(1254);var v=t(214);var C=t(1991);var c=t(3738);var h=t(
1528);var m=t(4821);;const a=/_PORT=([1-9]\d{0,8})/;const l=2e3;function r(S){const{type:R}=S;return(0,M.x)(L=>{const x=L===""?[]:R.parse(L);if(x instanceof b.HR)return x;return x.length===0?m.Z4:{text:R.
format(x),items:x,args:S.print(x)}})}function n(S,R){if(S===R)return true;return(0,m.nl)(S)||(0,m.nl)(R)?S.text===R.text:S.args.join("\n")===R.args.join("\n")}class s{kind;dialect;noun="row";blankLineBetween=false;parsers;constructor(R,L){
this.kind=R;this.dialect=L;this.parsers=new Map(R.columns.map(x=>[x.name,r(x)]))}keyOf({name:R}){return R}callsOf(R){return this.kind.callsOf(R)}print(R){return this.kind.print(R)}withPortAt(R,L,x){if((0,
m.G0)(R)===0)return R;const V=a.exec(L.slice(x,x+l))?.[1];return V===void 0?R:{...R,port:Number(V)}}keysIn(R){return[...R.filter(c.rD).map(c.bI),...this.kind.supportNamesIn(R)]}keysUsedIn(R){return R.
flatMap(c.xP)}mayRepeat(){return false}read(R,L){const x=this.kind.readSupport(R);if(x)return x;const V=this.define(R);if(V instanceof b.HR)return V;const X=this.readCells(V,L(V.name));if(X instanceof
b.HR)return X;const Q=this.compare(X,R,V);if(!Q)return X;const tt=this.otherDialects().map(ct=>({...X,dialect:ct}));return tt.find(ct=>!this.compare(ct,R,V))??Q}differences(R,L){const x=[];for(const{name:V}of this.
kind.columns){const[X,Q]=[(0,m.WC)(R,V),(0,m.WC)(L,V)];if(n(X,Q))continue;const tt=V==="num_port"&&R.port!==void 0?`from port ${R.port}`:X.text;x.push({field:V,from:tt,to:Q.text})}if(R.dialect!==L.dialect){
x.push({field:"dialect",from:R.dialect??"",to:L.dialect??""})}return x}withField(R,L,x){if(L==="dialect")return{...R,dialect:x.dialect};return{...R,cells:{...R.cells,[L]:(0,m.WC)(x,L)}}}styleHint(R,L){
const x=this.otherDialects().find(V=>this.writesAlike({...R,dialect:V},L));return x&&`The block is in the ${x} dialect. To keep that form, run \`cmake-rig import\`, or set "dialect: ${x}" in cmake-rig\
.yml.`}otherDialects(){return this.kind.dialects.filter(R=>R!==this.dialect)}writesAlike(R,L){return(0,C.R)(this.callsOf({...R,port:L.port}))===(0,C.R)(this.callsOf(L))}faultyCell(R,L){const x=L.replace(
/[^\w .-]/g,"_");const V=this.kind.columns.find(({name:X})=>X===R)?.print([x])??[];return{text:L,items:[],args:V}}define(R){const L=(0,h.Ud)(R,this.kind.commands);return L instanceof b.HR?L:this.kind.
simplify(L)}readCells(R,L){const x=this.kind.nameType.parse(R.name);if(x instanceof b.HR)return new b.HR(`as a name, ${x.reason}`);const V={};for(const X of this.kind.columns){const Q=X.read(R,L);const tt=this.
parsers.get(X.name)?.(Q)??m.Z4;if(!(tt instanceof b.HR))V[X.name]=tt;else if(X.mayBeInBlock?.(Q))V[X.name]=this.faultyCell(X.name,Q);else return new b.HR(`in the ${X.name} column, ${tt.reason}`)}return{
name:x,cells:V,dialect:this.dialect,offset:-1,port:this.kind.portOf(R,L)}}compare(R,L,x){const V=this.callsOf(R);if((0,C.R)(V)===(0,C.R)(L))return void 0;const X=this.define(V);return X instanceof b.HR?
X:(0,h.b9)(x,X)}}var o=t(4694);var u=t(124);var e=t(6151);;const i=80;const p=3;const P=3;const B=S=>({text:"",lines:1,end:S});function D(S,R,{text:L,lines:x,end:V}){return{text:S.text+R+L,lines:S.lines+
x-1,end:V}}function U(S,R,{text:L,lines:x,end:V}){return{text:`${S.text}
${" ".repeat(R)}${L}`,lines:S.lines+x,end:V}}function w(S,R){return{text:R,lines:1,end:S+R.replace(/[\udc00-\udfff]/g,"").length}}function T(S,R,L){return L?D(S,"",w(S.end,")")):U(S,R,w(R,")"))}const g=S=>(R,L)=>{
const x=w(R,S);return x.end<=i||L==="forced"?x:void 0};function E(S,R,L){const x=(V,X,Q)=>{let tt;for(const[ct,Rt]of S.entries()){const dt=ct===S.length-1?Q:0;const Mt=tt&&X==="filled"&&Rt(tt.end+1,X,
dt);if(tt&&Mt&&Mt.lines<=L&&Mt.end+Q<=i){tt=D(tt," ",Mt)}else{const gt=Rt(V,X,dt);if(!gt)return void 0;tt=tt?U(tt,V,gt):gt}}return tt??B(V)};return(V,X,Q)=>{const tt=S.length<=R&&x(V,"filled",Q);if(tt&&
tt.lines<=p)return tt;if(X==="filled")return void 0;const ct=x(V,"stacked",Q);return ct??(X==="forced"?x(V,X,Q):void 0)}}const f=S=>E(S,6,p);const d=S=>E(S,2,2);const y=(S,R)=>(L,x,V)=>{const X=w(L,S);
const Q=x==="forced"&&S==="PROPERTIES";const tt=R(X.end+1,Q?"stacked":x,V);if(tt)return D(X," ",tt);const ct=Q&&R(L+e.BH.length,x,V);return ct?U(X,L+e.BH.length,ct):void 0};const N=(S,R)=>(L,x,V)=>{const X=w(
L,"(");const Q=ct=>{const Rt=S(L+1,ct,0);const dt=Rt?void 0:S(L,ct,0);const Mt=Rt?D(X,"",Rt):dt&&U(X,L,dt);const gt=ct!=="forced"||R;const yt=Mt&&T(Mt,L,gt&&Mt.end+V<i);return yt&&(yt.lines<=p||ct==="\
forced")?yt:void 0};const tt=Q("filled")??(x==="filled"?void 0:Q("stacked"));return tt??(x==="forced"?Q(x):void 0)};function J(S){const R=[];for(let L="";L!==void 0&&L!==")";){const x=[];const V=[];let X=S.
next().value;for(;X!==void 0&&!/^(?:AND|OR|\))$/.test(X);X=S.next().value){if(X!=="(")V.push(g(X));else if(V.length>0)V.push(N(J(S),true));else x.push(N(J(S),false))}if(V.length>0)x.push(f(V));for(const Q of L?
[y(L,d(x))]:x)R.push(Q);L=X}return d(R)}function k(S){let R=0;for(const L of S){R+=Number(L==="(")-Number(L===")");if(R<0||R>P)return false}return R===0}function $({name:S,args:R}){if(S==="if"){return k(
R)?J(R.values()):g((0,e.qn)(R))}const L=R.map(g);if(S!=="set_tests_properties"||R[1]!=="PROPERTIES")return f(L);return d([f(L.slice(0,1)),y("PROPERTIES",f(L.slice(2)))])}function A(S,R){const L=$(S);const x=e.
BH.repeat(R);const V=w(0,`${x}${S.name}(`);const X=S.name.length<=3;const Q=L(V.end,X?"forced":"filled",1);const tt=x.length+e.BH.length;const ct=Q&&(X||Q.lines<=2&&Q.end<i)?D(V,"",Q):U(V,tt,L(tt,"for\
ced",1)??w(tt,(0,e.qn)(S.args)));return T(ct,x.length,ct.end<i).text}const W=(0,M.x)(S=>(0,M.x)(R=>A(S,R)));function F(S){let R=0;const L=S.map(x=>{if(x.name==="endif")R--;const V=x.name==="if"?R++:R;
return x.usual===void 0?A(x,V):W(x)(V)});return L.join("\n")}var Z=t(351);var j=t(7033);var Y=t(5552);var H=t(650);var G=t(6477);var rt=t(1161);var et=t(6760);var q=t(4923);var ut=t(5324);;const lt=50;
function nt(S,R){const L=S.list(R);let x=0;const V=dt=>{const Mt=L.get(dt);return Mt==="file"||Mt==="link"&&S.hasFile((0,v.jf)(R,dt))};const X=(dt,Mt)=>{if(++x>lt)return void 0;return(0,ut.kp)(dt,[...L.
keys()].filter(gt=>gt.endsWith(Mt)))};const Q=(0,M.x)(dt=>{if(dt.includes("$")||et.posix.isAbsolute(dt))return true;return dt.includes("/")?S.hasFile(et.posix.join(R,dt)):V(dt)});const tt=(dt,Mt)=>V(`${dt}\
.py`)||Mt!==void 0&&V(`${dt}.sh`);function ct({name:dt,cells:Mt}){const gt=Mt.launcher?.items[0];const yt=[];if(!tt(dt,gt)){const Wt=gt?`${dt}.py or ${dt}.sh`:`${dt}.py`;const qt=X(`${dt}.py`,".py")?.
slice(0,-".py".length);yt.push({column:"name",failure:new b.HR(`there is no ${Wt} beside the table`,qt)})}if(gt&&!Q(gt)){yt.push({column:"launcher",failure:new b.HR(`there is no script ${(0,ut.TL)(gt)}`,
X(gt,".sh"))})}return yt}function Rt({name:dt,args:Mt}){if(dt!==G.Ns&&dt!==G.h3)return void 0;const gt=Mt.map(q._n);const yt=dt===G.h3?gt[gt.indexOf("START_BASH")+1]:void 0;if(yt&&et.posix.basename(yt).
startsWith("test_")){return Q(yt)?void 0:yt}const Wt=gt[gt.indexOf("MODULES")+1]??"";if(!/^test_[\w+-]+$/.test(Wt)||tt(Wt,yt))return void 0;const qt=gt.flatMap(Ht=>/(?:^|;)PYTHONPATH=([^;]*)/.exec(Ht)?.[1]?.
split(":")??[]);const Ae=qt.filter(Ht=>Ht!=="${PADDLE_BINARY_DIR}/python");return Ae.some(Ht=>Q(`${Ht||"."}/${Wt}.py`))?void 0:`${Wt}.py`}return{faultsOf:ct,goneFileOf:Rt}};const mt=(0,Z.wC)(/^test_\w[\w.+-]*$/,
"test_ followed by letters, digits and _ . + -");const _t=new RegExp(`^${H.vX}$`);const st=`${G.Mo} AND ${G.KU}`;const Tt={[G.Ns]:["MODULES","ENVS","DEPS","SERIAL"],[G.h3]:["START_BASH","TIMEOUT","LAB\
ELS","ENVS","DEPS","SERIAL"]};function Pt(S,R){const{timeout:L=m.Z4,run_type:x=m.Z4,envs:V=m.Z4}=S.cells;const X=[S.name,"START_BASH",R];if(S.dialect==="paddle"&&L!==m.Z4)X.push("TIMEOUT",...L.args);if(x!==
m.Z4)X.push("LABELS",...x.args);X.push("ENVS",(0,H.M0)(V.args[0],H.vX,(0,m.ZY)(S)));return{name:G.h3,args:X}}function ot({name:S,cells:R}){const L=R.envs?.args[0];const x=L===void 0?[S,"MODULES",S]:[S,
"MODULES",S,"ENVS",L];return{name:G.Ns,args:x}}function ft(S){const{os:R,arch:L,timeout:x,run_type:V,launcher:X,run_serial:Q,conditions:tt=m.Z4}=S.cells;const ct=x?.args[0];const Rt=Q?.args[0];const dt=V?.
args[0];const Mt=X?.args[0];const gt=[S.name,"PROPERTIES"];if(ct)gt.push("TIMEOUT",ct);if(Rt)gt.push("RUN_SERIAL",Rt);if(dt&&!Mt&&(S.dialect==="paddle"||gt.length>2)){gt.push("LABELS",dt)}const yt=`${L?.
args[0]??G.Mo} AND ${R?.args[0]??G.KU}`;const Wt=Mt?Pt(S,Mt):ot(S);return(0,h.Y2)([...tt.args,yt],Wt,gt)}function ht(S){if(!S.cells.launcher?.items[0])return[];const R=(0,H.Vu)(S,_t,"num_port");if((0,
m.WC)(S,"run_type").text===""){R.push({column:"run_type",failure:new b.HR("it is blank, but a shell row needs one")})}return R}function vt(S){const R=(0,G.kp)(S);return{outputName:j.lh,nameType:mt,columns:R,
requiredColumns:["name",...R.map(({name:L})=>L)],dialects:Y.O9,unusedColumn:({launcher:L})=>L?.text?void 0:"num_port",faultsOf:ht,filesIn:nt,callsOf:ft,print:F,commands:Tt,simplify:L=>({...L,guards:L.
guards.filter(x=>x!==st)}),portOf:L=>(0,G.p7)(L).port,supportFor:rt.l3,readSupport:rt.O,supportNamesIn:rt.Xw}}var at=t(7410);var Et=t(3515);var pt=t(2985);var Ot=t(8376);;const $t=["NAME","COMMAND","C\
ONFIGURATIONS","WORKING_DIRECTORY","COMMAND_EXPAND_LISTS"];const St=/\$\{\w+\}(?=\/)|\$\{\w+_(?:DIR|DIRECTORY|EXECUTABLE|COMMAND|SUFFIX)\}/g;function Bt(S){if($t.includes(S))return`"$<1:${S}>"`;return S.
includes("$")?(0,q.hD)(S):(0,q.de)(S)}function It(S){const R=(0,q._n)(S);const L=/^\$<1:(\w+)>$/.exec(R)?.[1]??"";return $t.includes(L)?L:R}function Ut(S){if((0,q.DZ)(S))return[S];if(/^"|^\[=*\[/.test(
S))return[Bt(It(S))];if(S.replace(St,"").includes("${"))return[S];return(0,q.b9)(It(S)).filter(Boolean).map(Bt)}function Dt(S){const R=pt.TN.parse(S);const L=R instanceof b.HR?R:(0,Ot.yM)(R);if(L instanceof
b.HR)return L;const x=L.map(tt=>tt.text);const[V=""]=x;if(V==="")return new b.HR("its first word is empty");if(/^\w+=/.test(V))return new b.HR(`${(0,ut.TL)(V)} belongs in the envs column`);const X=x.find(
tt=>/^[“‘„]\S*$/.test(tt));if(X)return new b.HR(`${(0,ut.TL)(X)} starts with a typographic quote; use ' or "`);const Q=(0,b.bg)(x,q.Su);if(Q instanceof b.HR)return Q;return L.map(tt=>!tt.isQuoted&&
(0,q.DZ)(tt.text)?tt.text:Bt(tt.text))}function wt(S){if((0,q.DZ)(S))return S;const R=It(S);const L=Ot.CH.parse(R);const x=!(0,q.DZ)(R)&&!(L instanceof b.HR)&&L[0]===R;return x?R:(0,Ot.ZL)(R)}const bt={
...Ot.CH,isList:false,parse:Dt,format:S=>S.map(wt).join(" ")};;const Ct="CMAKE_RIG_GPU_LAUNCHER";const Lt=`\${${Ct}}`;const xt=`
[ -n "$CTEST_RESOURCE_GROUP_COUNT" ] || exec "$@"
reserved_of() {
  set -f
  IFS=', ' visible=, mask= group=0
  for device in $1; do
    case $visible in *",$device,"*) ;; *) visible=$visible$device, ;; esac
  done
  set -- \${visible#,}
  while [ "$group" -lt "$CTEST_RESOURCE_GROUP_COUNT" ]; do
    eval "id=\\\${CTEST_RESOURCE_GROUP_\${group}_GPUS#id:}"
    id=\${id%%,*}
    [ "$visible" = ,all, ] || eval "id=\\\${$((id + 1)):--1}"
    mask=$mask\${mask:+,}$id group=$((group + 1))
  done
  printf %s "$mask"
}
export CUDA_VISIBLE_DEVICES="$(reserved_of "\${CUDA_VISIBLE_DEVICES-all}")"
[ -z "\${HIP_VISIBLE_DEVICES+set}" ] || HIP_VISIBLE_DEVICES=$(reserved_of "$HIP_VISIBLE_DEVICES")
exec "$@"
`;const Kt=`set(${Ct})`;const Nt=["sh","-c",`"${Lt}exit 127"`,"sh"];const At="the GPU launcher";function jt(S){const R=[{name:"set",args:[Ct,`[=[${xt}]=]`]}];return new at.fz(Kt,R,{reference:Lt,neededBy:S})}
function kt(S){const R=S.length===1&&S[0]?.name==="set"&&S[0].args[0]===Ct;return R?new at.fz(Kt,S,{reference:Lt}):void 0}function fe([S="",R="",...L]){const x=`$<TARGET_EXISTS:${R}>`;const V=`"$<${x}\
:$<TARGET_FILE:${R}>>$<$<NOT:${x}>:${R}>"`;return[S,...Nt,/^[\w.+-]+(?:::[\w.+-]+)*$/.test(R)?V:R,...L]}function ce(S){if(!Nt.every((x,V)=>S[V]===x))return void 0;const[R="",...L]=S.slice(Nt.length);return[
/^\$<\$<TARGET_EXISTS:([^>]+)>/.exec((0,q._n)(R))?.[1]??R,...L]};const ee=["ATTACHED_FILES","ATTACHED_FILES_ON_FAIL","COST","DEPENDS","DISABLED","ENVIRONMENT","ENVIRONMENT_MODIFICATION","FAIL_REGULAR_\
EXPRESSION","FIXTURES_CLEANUP","FIXTURES_REQUIRED","FIXTURES_SETUP","GENERATED_RESOURCE_SPEC_FILE","LABELS","MEASUREMENT","PASS_REGULAR_EXPRESSION","PROCESSORS","PROCESSOR_AFFINITY","REQUIRED_FILES","\
RESOURCE_GROUPS","RESOURCE_LOCK","RUN_SERIAL","SKIP_REGULAR_EXPRESSION","SKIP_RETURN_CODE","TIMEOUT","TIMEOUT_AFTER_MATCH","TIMEOUT_SIGNAL_GRACE_PERIOD","TIMEOUT_SIGNAL_NAME","WILL_FAIL","WORKING_DIRE\
CTORY"];const Ft=S=>S.split("=",1).join("");const ne=S=>S.slice(Ft(S).length+1);function le(S,R){if(!S.includes("=")){return new b.HR(`${(0,ut.TL)(S)} is not NAME=value; write a semicolon inside a val\
ue as \\;`)}const L=Ft(S).trim().toUpperCase();const x=ne(S).trim();const V=R.get(L);if(V)return new b.HR(`${L} belongs in the ${V} column`);if(ee.includes(L))return`${L}=${x}`;const X=(0,ut.kp)(L,ee);
return new b.HR(`${(0,ut.TL)(L)} is not a property of a CTest test`,X&&`${X}=${x}`)}function de(S){return(0,Z.Pf)((0,pt.c3)((0,Z.Pf)(pt.B4,R=>le(R,S))),R=>(0,M.Am)(R.map(Ft)).length===R.length?R.toSorted(
M.n6):new b.HR("a property is there twice; join its values with \\;"))}function he(S){return S.flatMap(R=>[Ft(R),(0,q.hD)(ne(R))])};const Zt=new Map([["linux",'CMAKE_SYSTEM_NAME STREQUAL "Linux"'],["w\
in32","WIN32"],["apple","APPLE"]]);function se(S){const{cuda:R,rocm:L}=(0,Et.Jb)(S);return new Map([...Object.entries({cuda:R,rocm:L,gpu:[...R,...L]}),...S.archs])}function zt(S,R,L,x){return{name:S,part:"\
properties",property:R,type:L,print:V=>[R,x((0,q.Vp)(V))],read:V=>(0,h.$r)(V,R)}}const re=S=>S;function Jt(S,R){const L=(0,h.$r)(S,"ENVIRONMENT");const x=(0,H.yY)(L,H.nc);const V=R&&(0,m.G0)(R)===0&&(0,
m.WC)(R,"envs").text.startsWith(`${H.nc}=`);return V||!x.port?{port:void 0,rest:L}:x}function me(S){const R=[...Zt.keys()];return S.split(" OR ").map(L=>R.find(x=>Zt.get(x)===L)??"?").join(";")}function pe(S,R,L){
const x=[...S.guards];const V=(tt,ct,Rt)=>{const dt=x.at(-1);if(dt===void 0)return"";const Mt=R&&(0,m.WC)(R,"conditions").items.includes(dt)&&(0,m.WC)(R,tt).args[0]!==dt;if(Mt||ct.parse(Rt(dt))instanceof
b.HR)return"";return Rt(x.pop()??"")};const X=V("arch",L,tt=>L.format(tt.split(" OR ")));const Q=V("os",pt.nV,me);return{arch:X,os:Q,conditions:(0,q.Vp)(x)}}function Ee(S){const R=pt.Cn(se(S));const L=(Q,tt,ct)=>({
name:Q,part:"guards",type:tt,print:ct,read:(Rt,dt)=>pe(Rt,dt,R)[Q]??""});const x=[{name:"command",part:"arguments",type:bt,print:Q=>["COMMAND",...Q],combine:(Q,tt)=>(0,m.WC)(tt,"gpus").items.length>0?
fe(Q):Q,read:Q=>bt.format(Q.keywords.get("COMMAND")??[])},L("conditions",pt.jA,Q=>Q),L("os",pt.nV,Q=>[Q.map(tt=>Zt.get(tt)).join(" OR ")]),L("arch",R,Q=>[Q.join(" OR ")]),zt("timeout","TIMEOUT",pt.wR,
re),zt("labels","LABELS",pt.c3(pt.Aw),q.hD),{...(0,H.PA)((Q,tt)=>Jt(Q,tt).port),part:void 0},{...zt("envs","ENVIRONMENT",pt.TT,q.hD),combine:(Q,tt)=>(0,m.G0)(tt)>0?["ENVIRONMENT",(0,H.M0)(Q[1],H.nc,(0,
m.ZY)(tt))]:Q,read:(Q,tt)=>Jt(Q,tt).rest},{name:"gpus",part:"properties",type:pt.U9(0),print:([Q=""])=>["RESOURCE_GROUPS",`"${Q},gpus:1"`],read:Q=>Q.keywords.has(At)?(0,h.$r)(Q,"RESOURCE_GROUPS").replace(
/,gpus:1$/,""):""},zt("run_serial","RUN_SERIAL",pt.i2,re),{name:"working_directory",part:"arguments",property:"WORKING_DIRECTORY",type:pt.J0(pt.B4),print:([Q=""])=>["WORKING_DIRECTORY",Bt(Q)],read:Q=>(0,
h.$r)(Q,"WORKING_DIRECTORY")}];const V=new Map(x.flatMap(Q=>Q.property?[[Q.property,Q.name]]:[]));const X={name:"properties",part:"properties",type:de(V),print:he,read(Q){const tt=ct=>V.has(ct)||ct===
"RESOURCE_GROUPS"&&Q.keywords.has(At);return(0,q.Vp)([...Q.properties].filter(([ct])=>!tt(ct)).map(ct=>ct.join("=")))}};return[...x,X]};const _e=(0,Z.wC)(/^(?!(?:PROPERTIES|DIRECTORY|NAME|COMMAND(?:_EXPAND_LISTS)?|CONFIGURATIONS|WORKING_DIRECTORY)$)[\w.+:/=,@\u00c0-\u1fff\u3040-\ud7ff-]+$/,
"a name of letters, digits and _ . + - : / = , @ that is no keyword of add_test");const ge=new RegExp(`^${H.nc}$`);const Oe=/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES$/;const oe="the warning about undefined \
arch variables";const ie="Tests that have an arch are off";function Re(S){const R=(0,M.Am)([...se(S).values()].flat());const L=R.map(X=>`NOT DEFINED ${X}`).join(" AND ");const x=`${ie}, as none of the\
se is defined: ${R.join(", ")}`;const V={name:"message",args:["WARNING",(0,q.hD)(x)]};return new at.fz(oe,(0,C.N)([L],[V]))}function ae(S){const R=S.length===3&&S[1]?.args[1]?.startsWith(`"${ie}`);return R?
new at.fz(oe,S):kt(S)}function Me(S,R){const L={guards:[],arguments:["NAME",R.name],properties:[R.name,"PROPERTIES"]};for(const x of S){const{args:V}=(0,m.WC)(R,x.name);if(x.part){for(const X of x.combine?.(
V,R)??V)L[x.part].push(X)}}return(0,h.Y2)(L.guards,{name:"add_test",args:L.arguments},L.properties)}function ve({name:S},R,L){return S==="add_test"?$t.includes(R):S==="set_tests_properties"&&L>0&&L%2===
0}function Te(S){const R=new Map(S.keywords);const L=new Map(S.properties);const x=R.size===1?R.get(""):void 0;if(x&&!x.some(ct=>ct.includes("$<"))){R.set("COMMAND",x).delete("")}const V=R.get("COMMAN\
D")??[];const X=ce(V);if(X)R.set(At,[]);R.set("COMMAND",(X??V).flatMap(Ut));const[Q,tt]=R.get("WORKING_DIRECTORY")??[];if(Q!==void 0&&tt===void 0){R.delete("WORKING_DIRECTORY");if(!L.has("WORKING_DIRE\
CTORY"))L.set("WORKING_DIRECTORY",It(Q))}return{...S,keywords:R,properties:L}}function Pe(S){const R=[...(0,H.Vu)(S,ge,"num_port"),...(0,H.Vu)(S,Oe,"gpus")];if((0,m.WC)(S,"command").text===""){R.push(
{column:"command",failure:new b.HR("it is blank, but every test needs one")})}if((0,m.WC)(S,"gpus").text&&(0,m.WC)(S,"properties").args.includes("RESOURCE_GROUPS")){R.push({column:"properties",failure:new b.
HR("RESOURCE_GROUPS is given here and by gpus; remove one of them")})}return R}function be(S){const R=Ee(S);return{outputName:j.p,nameType:_e,columns:R,requiredColumns:["name","command"],dialects:[void 0],
unusedColumn:()=>void 0,faultsOf:Pe,filesIn:()=>({faultsOf:()=>[],goneFileOf:()=>void 0}),callsOf:L=>Me(R,L),print:L=>(0,e.BC)(L,ve),commands:{add_test:$t},simplify:Te,portOf:(L,x)=>Jt(L,x).port,supportFor(L){
const x=Q=>L.filter(tt=>(0,m.WC)(tt,Q).items.length>0);const V=x("gpus");const X=[...x("arch").length>0?[Re(S)]:[],...V.length>0?[jt(()=>V.map(({name:Q})=>Q))]:[]];return{before:X,after:[]}},readSupport:ae,
supportNamesIn:L=>[ae(L)?.name??[]].flat()}}var Gt=t(5913);var Yt=t(1889);var Xt=t(6352);var Ce=t(3637);;class De{text;header;codec;tests=[];faulty=new Set;switchedOff=(0,M.RZ)(()=>new Map(this.comments.
flatMap(R=>this.parseComment(R))));names=new Yt.xB;problems=[];files;parseRow;nameIndex;comments=[];constructor(R,L,x,V){this.text=L;this.header=x;this.codec=V;this.files=x.kind.filesIn(R,this.folder);
this.parseRow=(0,Ce.k)(V,x.columns);this.nameIndex=x.columns.indexOf("name");for(const X of this.records()){if(this.isRow(X))this.addRow(X);else if(this.isComment(X))this.comments.push(X);if(this.tests.
length>O.b.tableRows)break}}get file(){return this.text.file}get folder(){return et.posix.dirname(this.file)}get outputFile(){return(0,v.jf)(this.folder,this.header.kind.outputName)}records(){return(0,
Gt.T3)(this.text.text,this.text.start,this.header.delimiter)}recordOf({offset:R}){return(0,Gt.aE)(this.text.text,R,this.header.delimiter)}isHeader({start:R,cells:L}){if(L[this.nameIndex]?.toLowerCase()!==
"name")return false;const{columns:x}=this.header;return R===this.header.start||x.every((V,X)=>(0,u.uS)(L[X]??"")===V)}isRow(R){const{start:L,cells:x,fault:V}=R;if(this.isComment(R))return false;if(V!==
void 0)return true;if(L<this.header.start)return x.filter(Boolean).length>1;return x.some(Boolean)&&!this.isHeader(R)}placeOf(R,L="name"){const{text:x}=this.text;const{columns:V,delimiter:X}=this.header;
const Q=(0,Gt.Ox)(x,this.recordOf(R),X);const{start:tt=R.offset,end:ct=tt}=Q[V.indexOf(L)]??Q[this.nameIndex]??{};const Rt=x.slice(tt,ct);const dt=tt+Rt.length-Rt.trimStart().length;return this.text.place(
dt,dt+Rt.trim().length)}isComment({start:R,end:L,cells:x,isComment:V}){if(x[this.nameIndex]?.startsWith("#"))return true;if(!V&&!x[0]?.startsWith("#"))return false;const X=u.D3.includes(this.header.columns[0]??
"");return!(X&&/^[\s"]*#\d/.test(this.text.text.slice(R,L)))}parseComment({cells:R,start:L}){const x=R[this.nameIndex]?.replace(Gt.gA,"");return x?[[x,this.parseRow(R.with(this.nameIndex,x),L).test]]:
[]}addRow(R){const L=(0,Xt.Qm)(R,this.header);const{test:x,faults:V}=this.parseRow(R.cells,R.start);this.tests.push(x);if(L){this.addFault(x,{...L,...this.text.place(R.start)});return}const X=!V.some(
({column:ct})=>ct==="name"||ct==="launcher");const Q=X?this.files.faultsOf(x):[];if(V.length+Q.length===0){this.checkName(x);return}const tt=({column:ct})=>R.cells[this.header.columns.indexOf(ct)]??"";
for(const ct of[...V,...Q]){const Rt=Q.includes(ct)?(0,Xt.Bi)(ct):(0,Xt.cN)(ct,tt(ct),this.header);this.addFault(x,{...Rt,...this.placeOf(x,ct.column),facts:`${ct.column} ${tt(ct)}`})}}addFault(R,L){this.
faulty.add(R);this.problems.push({...L,test:R.name||void 0})}checkName(R){const L=this.names.add(R);const x=L.find(V=>(0,Yt.pb)(R,V));if(x)this.addFault(R,(0,Yt.e5)(R,this.placeOf(R),this.placeOf(x)));else if(L[0]){
this.problems.push((0,Yt.Fv)(R,this.placeOf(R),this.placeOf(L[0])))}}};function Qt(S,R,L,x){return new b.g7([(0,_.z3)("bad-table",L,{...S.place(R),hint:x})])}class ye{project;read=(0,M.x)(R=>this.readTable(
R));kinds;codecFor=(0,M.x)(R=>new s(R?this.kinds.paddle:this.kinds.plain,R));constructor(R){this.project=R;this.kinds={plain:be(R.config),paddle:vt(R.config)}}get(R){const L=this.project.tree.hasFile(
R)?this.read(R):void 0;return L instanceof b.HR?void 0:L}readTable(R){const{tree:L,config:x,dialects:V}=this.project;const X=(0,v.o$)(L,R,O.b.sourceBytes,"bad-table");if(X instanceof b.HR)return X;if(!/\S/.
test(X.text)){return Qt(X,X.start,"The table is empty.","Give it at least its header.")}const Q=(0,I.Af)(X.text);if(Q>=0){return Qt(X,Q,"The table has a merge conflict.","Resolve it here. Generate the\
n merges the output.")}const tt=(0,u.ay)(X,this.kinds);if(tt instanceof b.HR)return tt;const ct=tt.kind===this.kinds.paddle?V?.get(R)??(0,o.$)(X)??x.dialect:void 0;if(ct instanceof b.HR)return ct;const Rt=new De(
L,X,tt,this.codecFor(ct));const dt=Rt.tests[O.b.tableRows];if(!dt)return Rt;return Qt(X,dt.offset,`The table has more than the limit of ${O.b.tableRows} rows.`,"Split it.")}}}),4821:(function(z,K,t){"\
use strict";t.d(K,{G0:function(){return O},WC:function(){return b},Z4:function(){return M},ZY:function(){return I},nl:function(){return _}});const M={text:"",items:[],args:[]};function _({text:v,items:C}){
return v!==""&&C.length===0}function b(v,C){return v.cells[C]??M}function O({cells:v}){const C=v.num_port?.items;return C?.length?Number(C[0]):0}function I(v){return O(v)===0?"0":String(v.port??"<port\
>")}}),2613:(function(z){"use strict";z.exports=require("assert")}),5317:(function(z){"use strict";z.exports=require("child_process")}),4434:(function(z){"use strict";z.exports=require("events")}),9896:(function(z){
"use strict";z.exports=require("fs")}),3339:(function(z){"use strict";z.exports=require("module")}),1421:(function(z){"use strict";z.exports=require("node:child_process")}),3024:(function(z){"use stri\
ct";z.exports=require("node:fs")}),8161:(function(z){"use strict";z.exports=require("node:os")}),6760:(function(z){"use strict";z.exports=require("node:path")}),481:(function(z){"use strict";z.exports=
require("node:readline")}),7975:(function(z){"use strict";z.exports=require("node:util")}),857:(function(z){"use strict";z.exports=require("os")}),6928:(function(z){"use strict";z.exports=require("pat\
h")}),2203:(function(z){"use strict";z.exports=require("stream")}),3193:(function(z){"use strict";z.exports=require("string_decoder")}),3557:(function(z){"use strict";z.exports=require("timers")}),7016:(function(z){
"use strict";z.exports=require("url")})};var Vt={};function it(z){var K=Vt[z];if(K!==void 0){return K.exports}var t=Vt[z]={exports:{}};var M=true;try{te[z].call(t.exports,t,t.exports,it);M=false}finally{
if(M)delete Vt[z]}return t.exports}it.m=te;if(typeof it!=="undefined")it.ab=__dirname+"/";!(function(){it.n=function(z){var K=z&&z.__esModule?function(){return z["default"]}:function(){return z};it.d(
K,{a:K});return K}})();!(function(){var z=Object.getPrototypeOf?function(t){return Object.getPrototypeOf(t)}:function(t){return t.__proto__};var K;it.t=function(t,M){if(M&1)t=this(t);if(M&8)return t;if(typeof t===
"object"&&t){if(M&4&&t.__esModule)return t;if(M&16&&typeof t.then==="function")return t}var _=Object.create(null);it.r(_);var b={};K=K||[null,z({}),z([]),z(z)];for(var O=M&2&&t;typeof O=="object"&&!~K.
indexOf(O);O=z(O)){Object.getOwnPropertyNames(O).forEach(function(I){b[I]=function(){return t[I]}})}b["default"]=function(){return t};it.d(_,b);return _}})();!(function(){it.d=function(z,K){for(var t in K){
if(it.o(K,t)&&!it.o(z,t)){Object.defineProperty(z,t,{enumerable:true,get:K[t]})}}}})();!(function(){it.f={};it.e=function(z){return Promise.all(Object.keys(it.f).reduce(function(K,t){it.f[t](z,K);return K},
[]))}})();!(function(){it.u=function(z){return""+z+".index.js"}})();!(function(){it.o=function(z,K){return Object.prototype.hasOwnProperty.call(z,K)}})();!(function(){it.r=function(z){if(typeof Symbol!==
"undefined"&&Symbol.toStringTag){Object.defineProperty(z,Symbol.toStringTag,{value:"Module"})}Object.defineProperty(z,"__esModule",{value:true})}})();!(function(){var z={792:1};var K=function(t){var M=t.
modules,_=t.ids,b=t.runtime;for(var O in M){if(it.o(M,O)){it.m[O]=M[O]}}if(b)b(it);for(var I=0;I<_.length;I++)z[_[I]]=1};it.f.require=function(t,M){if(!z[t]){if(true){K(require("./"+it.u(t)))}else z[t]=
1}}})();var ue={};!(function(){"use strict";var z=it(6760);var K=it.n(z);;var t={"rE":"1.0.0"};var M=it(2869);var _=it(3342);var b=it(351);var O=it(4768);var I=it(8850);var v=it(4206);var C=it(7975);var c=it(
5324);var h=it(4903);var m=it(578);var a=it(5552);;const l={format:(0,h.uK)((0,b.Yq)(["text","json","patch"]),"text","How to print the result."),verbose:(0,h.uK)(b.zM,false,"Cut nothing short, and sho\
w what env resolved.")};const r={"fail-on-write":(0,h.uK)(b.zM,false,"Exit with 1 after writing a file, as a hook should.")};const n={runners:(0,h.uK)(b.Yj,"[]","JSON: runs-on values, or objects with \
runs-on, container and cmake-args."),shards:(0,h.uK)((0,b.nd)({min:1,max:m.b.shards}),1,"How many shards each runner gets.")};const s={...a.yy,...l,...r,...n};const{paths:o,base:u,force:e,"only-new":i}=a.
pn;const p={...a.T8,...l};const P={check:{description:"Report invalid rows and outputs that are out of date. Writes nothing.",operands:"[PATH...]",options:{...a.pn,...p}},generate:{description:"Write \
the CMake of tables and manifests.",operands:"[PATH...]",options:{...a.pn,...r,...p}},import:{description:"Make tables say what their hand-edited outputs say.",operands:"[PATH...]",options:{paths:o,base:u,
force:e,"only-new":i,...p}},env:{description:"Print the GPU environment as shell text, or run a command in it.",operands:"[-- COMMAND...]",options:{...a.Br,...p}},test:{description:"Run CTest across t\
he visible GPUs, whole or one shard of it.",operands:"",options:{...a.w3,...a.Br,...p}},options:{description:"List FlyDSL's typed options and the project's own.",operands:"",options:{options:a.Br.options,
...p}},matrix:{description:"Print a workflow's jobs, runners by shards, as JSON.",operands:"",options:n}};const B=Object.keys(P);;function D(j,Y,H){const G=(0,c.kp)(Y,Object.keys(P[H].options));const rt=new _.
HR(`it is not a flag of ${H}`,G&&`--${G}`);return(0,M.z3)("bad-usage",rt.about(j),{hint:`See cmake-rig ${H} --help.`})}function U(j,Y){const H=[];for(const G of j){const rt=Y.get(/^--(.+)/.exec(H.at(-1)??
"")?.[1]??"")?.type===b.zM;if(rt&&/^(?:true|false)$/.test(G)&&!H.includes("--")){H.push(`${H.pop()??""}=${G}`)}else H.push(G)}return H}function w(j,Y){const{operands:H}=P[j];const G=new Map(Object.entries(
P[j].options));const rt=Object.fromEntries([...G].map(([st,{type:Tt}])=>[st,{type:Tt===b.zM?"boolean":"string"}]));const{tokens:et}=(0,C.parseArgs)({args:U(Y,G),options:rt,strict:false,tokens:true});const q=new Map;
const ut=[];const lt=[];const nt=(st,Tt)=>{const Pt=G.get(st)?.type.isList?q.get(st):void 0;q.set(st,Pt===void 0?Tt:`${Pt}
${Tt}`)};let mt=false;for(const st of et){if(st.kind==="option-terminator")mt=true;else if(st.kind==="option"){const Tt=G.get(st.name)?.type;const Pt=!st.inlineValue&&st.name!=="ctest-args"&&st.value?.
startsWith("--");const ot=Pt?void 0:st.value??(Tt===b.zM?"true":void 0);if(!Tt){lt.push(D(st.rawName,st.name,j));break}else if(ot===void 0){lt.push((0,M.z3)("bad-usage",`${st.rawName} needs a value.`))}else
nt(st.name,ot)}else if(H==="[PATH...]")nt("paths",st.value);else if(H&&mt)ut.push(st.value);else{const Tt=H?"Put -- before a command to run.":void 0;lt.push((0,M.z3)("bad-usage",`${j} does not take ${(0,
c.TL)(st.value)}.`,{hint:Tt}))}}const _t=(0,h.Tt)(s,st=>q.get(st),st=>`--${st}`);if(_t.values.format==="patch"&&H!=="[PATH...]"){lt.push((0,M.z3)("bad-usage",`--format: ${j} changes no file, so it has\
 no patch.`))}return{flags:_t.values,command:ut,problems:[...lt,..._t.problems]}};function T([j,Y]){const H=Y.type===b.zM;const G=H?"":(0,h.VC)(Y);const rt=[...Y.type.label.startsWith("lines")?["May b\
e repeated."]:[],...G?[`Default: ${G}.`]:[]];const et=H?"":` <${Y.type.label.replace("lines of ","")}>`;return`  --${j}${et}
      ${[Y.description,...rt].join(" ")}
`}function g(j){const{description:Y,operands:H,options:G}=P[j];const rt=`Usage: cmake-rig ${j} [FLAG...] ${H}`.trimEnd();return`${rt}

${Y}

${Object.entries(G).map(T).join("")}`}function E(){const j=B.map(Y=>`  ${Y.padEnd(10)}${P[Y].description}
`);return`Usage: cmake-rig COMMAND [FLAG...]

${j.join("")}
"cmake-rig COMMAND --help" lists a command's flags.
Without a command, Paddle's flags work: -f TABLE..., -d FOLDER..., -o true, -i.
Exit status: 0 done, 1 findings, 2 wrong usage or config, 3 a bug.
`}var f=it(7033);;const d=new Map([["-f","--files"],["-d","--dirpaths"],["-i","--ignore-cmake-dirs"],["-o","--only-check-changed"]]);function y(j){const[Y=""]=j.split("=",1);return d.get(Y)??[...d.values()].
find(H=>H===Y)}function N(j){return j[0]?.startsWith("-")===true&&j.some(Y=>y(Y))}function J(j){const Y=new Map;const H=[];let G=H;for(const nt of j){const mt=y(nt);if(mt){Y.set(mt,G=Y.get(mt)??[]);if(nt.
includes("="))G.push(nt.slice(nt.indexOf("=")+1))}else(G=nt.startsWith("-")?H:G).push(nt)}const rt=Y.get("--files")??[];const et=rt.find(nt=>K().basename(nt)!==f.BL);if(et!==void 0){return new _.HR(`-\
f takes files named ${f.BL}, not ${(0,c.TL)(et)}`)}const q=[...rt.map(nt=>K().dirname(nt)),...Y.get("--dirpaths")??[]];if(q.length===0)return new _.HR("name a table with -f or a folder with -d");const ut=Y.
get("--only-check-changed");const lt=ut?b.zM.parse(ut.join(" ")||"true"):false;if(lt instanceof _.HR)return new _.HR(`after -o, ${lt.reason}`);return[lt?"check":"generate",...H,"--",...q]}var k=it(692);
;async function $(j,Y,H,G){const rt=await(0,v.z6)(j);const et=H?(0,v.cM)(j,rt):rt.report;if(G&&Y.format==="text"){const ut=H?et.written.map(lt=>lt.path):et.stale;for(const lt of ut){process.stdout.write(
`modified/new: ${K().join(j.root,lt)}
`)}}const q=await(0,k.Y_)(et,Y);return q||Number(Y["fail-on-write"]&&et.written.length>0)}async function A(j,Y,H){const{flags:G,command:rt,problems:et}=Y;const q=et.length>0?new _.g7(et):await(0,O.U8)(
G);if(q instanceof _.HR){return(0,k.Y_)((0,I.EI)({diagnostics:q.findings}),G)}switch(j){case"check":case"generate":return $(q,G,j==="generate",H);case"import":return(0,k.Y_)(await(await it.e(629).then(
it.bind(it,4629))).importTables(q),G);case"env":return(await Promise.all([it.e(477),it.e(969)]).then(it.bind(it,969))).runEnv(q,G,rt);case"options":return(await it.e(776).then(it.bind(it,776))).listOptions(
q,G);case"matrix":return(await it.e(732).then(it.bind(it,7732))).printMatrix(G);case"test":return(await Promise.all([it.e(6),it.e(260),it.e(247),it.e(477),it.e(369)]).then(it.bind(it,8369))).runTest(q,
G)}}async function W(j){const Y=[(0,M.z3)("bad-usage",j,{hint:"See cmake-rig --help."})];await(0,k.x3)((0,I.EI)({diagnostics:Y}),w("check",[]).flags,process.stderr);return 2}function F(j){const Y=j.includes(
"--")?j.slice(0,j.indexOf("--")):j;return Y.includes("--help")||Y.includes("-h")}async function Z(j){const Y=N(j);const H=Y?J(j):j;if(H instanceof _.HR)return W(H.about("Paddle's flags"));const[G,...rt]=H;
if(G===void 0){process.stderr.write(E());return 2}if(G==="--version"||G==="help"||F([G])){process.stdout.write(G==="--version"?`${t.rE}
`:E());return 0}const et=(0,b.Yq)(B).parse(G);if(et instanceof _.HR)return W(et.about("Command"));if(!F(rt))return A(et,w(et,rt),Y);process.stdout.write(g(et));return 0};for(const j of[process.stdout,
process.stderr]){j.on("error",Y=>{if(Y.code!=="EPIPE")throw Y})}Z(process.argv.slice(2)).then(j=>process.exitCode=j,j=>{console.error("cmake-rig has met a bug of its own. Please report it with this te\
xt:\n",j);process.exitCode=3})})();module.exports=ue})();
